package org.juxta.spark;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.juxta.api.Job;
import org.juxta.api.JuxtaException;

/** Passes reports on to the job. After a loss an errand runs again, and is heard only once. */
final class Reports {
    private final Job job;
    private final Set<List<Integer>> heard = new HashSet<>();
    private final Set<String> executors = new HashSet<>();

    Reports(Job job) {
        this.job = job;
    }

    void take(List<Report> reports) {
        for (Report report : reports.stream()
                .sorted(Comparator.comparingInt(Report::step).thenComparingInt(Report::part))
                .toList()) {
            JuxtaException fault = report.fault();
            if (fault != null) {
                throw fault;
            }
            executors.add(report.executor());
            if (heard.add(List.of(report.step(), report.part()))) {
                report.notes().forEach(job::note);
                report.tallies().forEach(job::tally);
            }
        }
    }

    int executors() {
        return executors.size();
    }
}
