package org.polymine.web.internal.console.widget;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.upload.Upload;
import java.io.InputStream;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.polymine.web.internal.console.page.Background;

/** Takes one file and streams it to a service, with no copy in between. */
public final class FileDrop<T> extends Div {
    private static final long serialVersionUID = 1;

    private final Upload upload = new Upload();
    private final Notice failure = Notice.error();

    /** {@code receive} runs on the request's thread with the file's name and content; {@code done} on the UI's. */
    public FileDrop(String prompt, long maxBytes, BiFunction<String, InputStream, T> receive, Consumer<T> done) {
        upload.setUploadHandler(event -> {
            Runnable outcome = Background.attempt(
                    () -> receive.apply(event.getFileName(), event.getInputStream()), done, failure::say);
            Background.update(event.getUI(), () -> {
                upload.clearFileList();
                failure.clear();
                if (isAttached()) {
                    outcome.run();
                }
            });
        });
        upload.setMaxFiles(1);
        // The component's own setter stops at 2 GB.
        upload.getElement().setProperty("maxFileSize", (double) maxBytes);
        upload.addFileRejectedListener(
                event -> failure.say("Choose one file of at most " + Formats.count(maxBytes >> 20) + " MB."));
        NativeButton choose = new NativeButton("Choose a file");
        choose.addClassName("button");
        upload.setUploadButton(choose);
        upload.setDropLabel(new Span(prompt));
        upload.setDropLabelIcon(new Span());
        addClassNames("file-drop", "stack");
        add(upload, failure);
    }
}
