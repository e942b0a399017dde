package org.polymine.cli.terminal;

import java.io.IOException;
import java.nio.file.Path;
import org.polymine.engine.result.Outcome;
import org.polymine.engine.result.ResultFile;
import org.polymine.engine.result.StoredResult;
import org.polymine.warehouse.store.Warehouse;

/** Saves and opens result files, by way of the scratch folder. DuckDB starts only when a part's rows are needed. */
public final class ResultFiles implements AutoCloseable {
    private final Installation installation;
    private final Warehouse warehouse;

    public ResultFiles(Installation installation) {
        this.installation = installation;
        this.warehouse = new Warehouse(installation.scratch());
    }

    public void save(Outcome outcome, OutputFile file) throws IOException {
        Path folder = installation.newScratchFolder();
        StoredResult.write(outcome, folder, warehouse, rows -> rows);
        file.write(out -> ResultFile.pack(folder, out));
    }

    /** The outcome can be read until this is closed. */
    public Outcome open(Path file) throws IOException {
        Path folder = installation.newScratchFolder();
        return ResultFile.unpack(Reading.readable(file), folder).open(folder, warehouse);
    }

    @Override
    public void close() {
        warehouse.close();
    }
}
