@echo off
rem Starts Juxta on Windows. JUXTA_OPTS adds JVM options, such as -Xmx4g.
setlocal DisableDelayedExpansion

for %%F in ("%~dp0..") do set "JUXTA_DIR=%%~fF"
set "JUXTA_JAVA="
if defined JAVA_HOME set "JUXTA_JAVA=%JAVA_HOME%\bin\java.exe"
if not defined JAVA_HOME for %%F in (java.exe) do set "JUXTA_JAVA=%%~$PATH:F"
if not exist "%JUXTA_JAVA%" goto missing

rem Java 19 and later keep a class-data archive up to date by themselves. Java 17 starts without one.
set "JUXTA_CACHE=%LOCALAPPDATA%\juxta"
if not exist "%JUXTA_CACHE%" mkdir "%JUXTA_CACHE%" 2>nul

"%JUXTA_JAVA%" "@%JUXTA_DIR%\lib\java.options" "-Djuxta.home=%JUXTA_DIR%" ^
    -XX:+AutoCreateSharedArchive "-XX:SharedArchiveFile=%JUXTA_CACHE%\classes.jsa" ^
    %JUXTA_OPTS% -jar "%JUXTA_DIR%\lib\org.juxta.runtime.jar" %*
exit /b %ERRORLEVEL%

:missing
echo juxta: Java 17 or later is needed; install it or set JAVA_HOME 1>&2
exit /b 3
