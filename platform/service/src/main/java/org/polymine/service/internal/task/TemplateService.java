package org.polymine.service.internal.task;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.engine.task.TaskReader;
import org.polymine.service.NotFoundException;
import org.polymine.service.account.Caller;
import org.polymine.service.internal.home.Folders;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.table.StoredTables;
import org.polymine.service.task.Template;
import org.polymine.service.task.Templates;

/** {@link Templates} from the program's resources, and from a folder of the home's, which is read at each call. */
public record TemplateService(Storage storage) implements Templates {
    private static final String ENDING = ".yaml";
    /** In the order in which they are offered. Each is the resource {@code templates/ID.yaml}. */
    private static final List<String> SHIPPED = List.of(
            "web-associations",
            "churn-model",
            "churn-scores",
            "credit-risk",
            "segments",
            "unusual-cases",
            "fraud-cases",
            "audit-rules");

    @Override
    public List<Template> list(Caller caller) {
        return ids().stream()
                .map(id -> {
                    try {
                        return read(id).template();
                    } catch (RefusedException unusable) {
                        return new Template(id, id, "", List.of(), unusable.getMessage());
                    }
                })
                .toList();
    }

    @Override
    public Template get(Caller caller, String id) {
        return read(id).template();
    }

    @Override
    public String fill(Caller caller, String id, Map<String, List<String>> answers) {
        return read(id).fill(
                        answers,
                        table -> storage.metadata()
                                .call(metadata ->
                                        StoredTables.lookUp(metadata, table).isPresent()));
    }

    private Path folder() {
        return storage.folders().templates();
    }

    private List<String> ids() {
        try {
            List<Path> files = Files.isDirectory(folder()) ? Folders.list(folder()) : List.of();
            return Stream.concat(
                            SHIPPED.stream(),
                            files.stream()
                                    .map(file -> file.getFileName().toString())
                                    .filter(name -> name.endsWith(ENDING) && !name.startsWith("."))
                                    .map(name -> name.substring(0, name.length() - ENDING.length())))
                    .distinct()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A file of the home's takes the place of a shipped one of its name. */
    private TemplateFile read(String id) {
        if (!ids().contains(id)) {
            throw new NotFoundException(
                    "There is no template '" + id + "'. There are " + String.join(", ", ids()) + ".");
        }
        Path own = folder().resolve(id + ENDING);
        try (InputStream file = Files.exists(own)
                ? Files.newInputStream(own)
                : requireNonNull(TemplateService.class.getResourceAsStream("templates/" + id + ENDING))) {
            // No character takes more than four bytes, so the reader sees a file that is too long as such.
            byte[] bytes = file.readNBytes(4 * (TaskReader.MAX_CHARACTERS + 1));
            return TemplateFile.of(
                    id, UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException notText) {
            throw new RefusedException(
                    "The template " + id + ENDING + " is not UTF-8 text. Save it as UTF-8.", notText);
        } catch (IOException unreadable) {
            throw new RefusedException("The template " + id + ENDING + " is not a file that can be read.", unreadable);
        }
    }
}
