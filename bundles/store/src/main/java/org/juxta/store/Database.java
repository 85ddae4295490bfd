package org.juxta.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.juxta.api.InputException;
import org.juxta.api.JuxtaException;
import org.sqlite.NativeLibraryNotFoundException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import org.sqlite.SQLiteOpenMode;

/** A connection to a store's file, whose failures become messages for the user. For one thread. */
final class Database implements AutoCloseable {
    /** "Juxt" in ASCII. */
    static final int APPLICATION_ID = 0x4A757874;

    static final String FOREIGN = "it is an SQLite database, but not a store";

    private static final String NO_STORE = "it is not a store";
    private static final int FORMAT = 1;
    private static final int PATIENCE_MILLISECONDS = 120_000;
    private static final List<String> SCHEMA = List.of(
            "PRAGMA application_id = " + APPLICATION_ID,
            "PRAGMA user_version = " + FORMAT,
            "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
            "CREATE TABLE files (number INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, name TEXT NOT NULL,"
                    + " folder TEXT NOT NULL, stamp TEXT NOT NULL, digest TEXT NOT NULL)",
            "CREATE INDEX files_by_content ON files (digest, name)",
            "CREATE TABLE images (file INTEGER NOT NULL REFERENCES files, name TEXT NOT NULL, volume TEXT NOT NULL,"
                    + " place INTEGER NOT NULL, scene BLOB NOT NULL, UNIQUE (file, name))",
            "CREATE INDEX images_by_name ON images (name)");

    /** The driver logs stack traces for what it then throws. A logger that nothing holds would forget its level. */
    private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");

    static {
        DRIVER_LOG.setLevel(Level.OFF);
    }

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    /** Makes a value of the current row. */
    interface Row<T> {
        T of(ResultSet row) throws SQLException;
    }

    private static final class FullDisk extends JuxtaException {
        private static final long serialVersionUID = 1L;

        FullDisk(Path file, String cause) {
            super("cannot write " + file + ": " + cause);
        }
    }

    private Database(Path file, boolean create) {
        this.file = file;
        if (Files.isDirectory(file)) {
            throw InputException.in(file, "it is a folder, not a store");
        }
        // SQLite would take it for an empty database, and write over it.
        if (file.toFile().length() == 1) {
            throw InputException.in(file, NO_STORE);
        }
        // Even a reader asks for the right to write: it undoes the half-written batch of an add that was killed.
        SQLiteConfig config = new SQLiteConfig();
        if (!create) {
            config.resetOpenMode(SQLiteOpenMode.CREATE);
        }
        config.setBusyTimeout(PATIENCE_MILLISECONDS);
        config.setGetGeneratedKeys(false);
        try {
            connection = config.createConnection("jdbc:sqlite:" + file.toUri());
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** Asks about one state of a store. There is no answer if nothing was ever saved in it. */
    static <T> Optional<T> read(Path file, Function<Database, T> question) {
        try (Database database = new Database(file, false)) {
            database.run("BEGIN");
            return database.isBlank() ? Optional.empty() : Optional.of(question.apply(database));
        }
    }

    /** Works as the only writer of a store. If the work fails, what it did since its last {@link #save} is undone. */
    static <T> T write(Path file, Function<Database, T> work) {
        try (Database database = new Database(file, true)) {
            database.run("PRAGMA busy_timeout = 0");
            database.run("BEGIN IMMEDIATE");
            database.run("PRAGMA busy_timeout = " + PATIENCE_MILLISECONDS);
            if (database.isBlank()) {
                SCHEMA.forEach(database::run);
            }
            T result = work.apply(database);
            database.run("COMMIT");
            return result;
        } catch (FullDisk full) {
            // SQLite leaves the undoing to the next reader, and the disk full until then.
            read(file, Database::file);
            throw full;
        }
    }

    private boolean isBlank() {
        long application = number("PRAGMA application_id");
        if (application == 0 && number("SELECT count(*) FROM sqlite_master") == 0) {
            return true;
        }
        if (application != APPLICATION_ID) {
            throw InputException.in(file, FOREIGN);
        }
        long format = number("PRAGMA user_version");
        if (format != FORMAT) {
            throw InputException.in(
                    file,
                    "the store is too "
                            + (format > FORMAT ? "new" : "old") + ": its format is " + format
                            + ", and this Juxta reads " + FORMAT
                            + (format > FORMAT ? "; use a later Juxta" : "; add its inputs to a new store"));
        }
        return false;
    }

    Path file() {
        return file;
    }

    /** Makes the work so far last, and goes on. */
    void save() {
        run("COMMIT");
        run("BEGIN IMMEDIATE");
    }

    private void run(String sql) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.execute();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** Returns the number of rows that changed. */
    int change(String sql, Object... values) {
        try {
            return statement(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    <T> List<T> list(String sql, Row<T> row, Object... values) {
        try (ResultSet rows = statement(sql, values).executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(row.of(rows));
            }
            return found;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    long number(String sql, Object... values) {
        return list(sql, row -> row.getLong(1), values).get(0);
    }

    private PreparedStatement statement(String sql, Object[] values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
        return statement;
    }

    static InputException corrupt(Path file, String how) {
        return InputException.in(
                file, "the store is corrupt (" + how + "); restore it, or add its inputs to a new one");
    }

    private JuxtaException failure(SQLException e) {
        if (e.getCause() instanceof NativeLibraryNotFoundException) {
            return new JuxtaException(
                    "cannot start SQLite from " + System.getProperty("java.io.tmpdir")
                            + ", which may be full or allow no programs; name another folder with -Djava.io.tmpdir in JUXTA_OPTS");
        }
        if (e instanceof SQLiteException detailed && detailed.getResultCode() == SQLiteErrorCode.SQLITE_IOERR_WRITE) {
            return new FullDisk(file, "a quota or a limit on its size is reached, or the disk fails");
        }
        SQLiteErrorCode code = SQLiteErrorCode.getErrorCode(e.getErrorCode() & 0xFF);
        return switch (code) {
            case SQLITE_NOTADB -> InputException.in(file, NO_STORE);
            case SQLITE_CORRUPT -> corrupt(file, "it is cut short or overwritten");
            case SQLITE_ERROR -> corrupt(file, String.valueOf(e.getMessage()));
            case SQLITE_CANTOPEN -> InputException.in(file, "cannot be opened; check its folder and its permissions");
            case SQLITE_READONLY -> InputException.in(file, "cannot be written: it or its folder is read-only");
            case SQLITE_FULL -> new FullDisk(file, "the disk is full");
            case SQLITE_BUSY ->
                new JuxtaException(file + ": another command is using the store; try again when it has ended");
            default -> new JuxtaException(file + ": " + e.getMessage());
        };
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(e);
        }
    }
}
