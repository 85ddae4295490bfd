package org.juxta.spark;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import org.apache.spark.SparkConf;
import org.apache.spark.util.Utils;
import org.juxta.api.InputException;
import org.juxta.api.JuxtaException;
import scala.Tuple2;

/** What the name of a master implies. */
final class Masters {
    private static final String STANDALONE = "spark://";
    private static final String LOOPBACK = "127.0.0.1";
    private static final int CONNECT_MILLIS = 10_000;

    private Masters() {}

    static boolean isStandalone(String master) {
        return master.startsWith(STANDALONE);
    }

    /** Spark would try for a minute, and then blame something else. */
    static void requireAnswer(String master) {
        if (!isStandalone(master)) {
            return;
        }
        String cause = "";
        for (String address : master.substring(STANDALONE.length()).split(",", -1)) {
            int colon = address.lastIndexOf(':');
            try (Socket socket = new Socket()) {
                socket.connect(
                        new InetSocketAddress(
                                address.substring(0, Math.max(0, colon)),
                                Integer.parseInt(address.substring(colon + 1))),
                        CONNECT_MILLIS);
                return;
            } catch (IllegalArgumentException e) {
                throw new InputException("--spark takes spark://HOST:PORT, not '" + master + "'");
            } catch (IOException e) {
                cause = String.valueOf(e.getMessage());
            }
        }
        throw new JuxtaException("cannot reach the Spark master " + master + ": " + cause);
    }

    /** The system properties {@code spark.*}, and our defaults. */
    static SparkConf settings(String master) {
        boolean here = master.matches("local.*|spark://(localhost|127\\.0\\.0\\.1):\\d+");
        SparkConf settings = here ? new Loopback() : new SparkConf();
        if (here) {
            Utils.setCustomHostname(LOOPBACK);
            settings.setIfMissing("spark.driver.host", LOOPBACK)
                    .setIfMissing("spark.driver.bindAddress", LOOPBACK)
                    .setIfMissing("spark.executorEnv.SPARK_LOCAL_IP", LOOPBACK)
                    .setIfMissing("spark.executorEnv.SPARK_LOCAL_HOSTNAME", LOOPBACK);
        }
        return settings.setMaster(master)
                .setIfMissing("spark.app.name", "Juxta")
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.ui.showConsoleProgress", "false")
                .setIfMissing("spark.scheduler.minRegisteredResourcesRatio", "1");
    }

    /** The master and the workers of {@code local-cluster} take their address from the environment alone. */
    private static final class Loopback extends SparkConf {
        private static final long serialVersionUID = 1L;

        @Override
        public String getenv(String name) {
            return name.equals("SPARK_LOCAL_IP") ? LOOPBACK : super.getenv(name);
        }

        @Override
        public SparkConf clone() {
            SparkConf copy = new Loopback();
            for (Tuple2<String, String> setting : getAll()) {
                copy.set(setting._1(), setting._2());
            }
            return copy;
        }
    }
}
