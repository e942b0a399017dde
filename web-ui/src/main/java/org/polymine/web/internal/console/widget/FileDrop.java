package org.polymine.web.internal.console.widget;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.component.upload.UploadI18N;
import com.vaadin.flow.server.VaadinService;
import java.io.InputStream;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.polymine.web.Allowances;
import org.polymine.web.internal.Language;
import org.polymine.web.internal.console.page.Background;

/** Takes one file and streams it to a service, with no copy in between. */
public final class FileDrop<T> extends Div {
    private static final long serialVersionUID = 1;

    private final Upload upload = new Upload();
    private final Notice failure = Notice.error();

    /** {@code receive} runs on the request's thread with the file's name and content; {@code done} on the UI's. */
    public FileDrop(String prompt, long ownLimit, BiFunction<String, InputStream, T> receive, Consumer<T> done) {
        long maxBytes = Math.min(ownLimit, serverLimit());
        upload.setUploadHandler(event -> {
            Runnable outcome = Language.of(event.getUI())
                    .speaking(() -> Background.attempt(
                            () -> receive.apply(event.getFileName(), event.getInputStream()), done, failure::say));
            Background.update(event.getUI(), () -> {
                upload.clearFileList();
                failure.clear();
                if (isAttached()) {
                    outcome.run();
                }
            });
        });
        upload.setMaxFiles(1);
        upload.setI18n(progressTexts());
        // The component's own setter stops at 2 GB.
        upload.getElement().setProperty("maxFileSize", (double) maxBytes);
        upload.addFileRejectedListener(
                event -> failure.say(tr("Choose one file of at most {0} MB.", Formats.count(maxBytes >> 20))));
        NativeButton choose = new NativeButton(tr("Choose a file"));
        choose.addClassName("button");
        upload.setUploadButton(choose);
        upload.setDropLabel(new Span(prompt));
        upload.setDropLabelIcon(new Span());
        addClassNames("file-drop", "stack");
        add(upload, failure);
    }

    /** The setting {@code upload-limit}, in bytes. */
    public static long serverLimit() {
        return VaadinService.getCurrent()
                .getContext()
                .getAttribute(Allowances.class)
                .uploadBytes();
    }

    private static UploadI18N progressTexts() {
        return new UploadI18N()
                .setUploading(new UploadI18N.Uploading()
                        .setStatus(new UploadI18N.Uploading.Status()
                                .setConnecting(tr("Connecting…"))
                                .setStalled(tr("Stalled"))
                                .setProcessing(tr("Reading the file…"))
                                .setHeld(tr("Queued")))
                        .setRemainingTime(new UploadI18N.Uploading.RemainingTime()
                                .setPrefix(tr("Time left:") + " ")
                                .setUnknown(tr("The time left is not known")))
                        .setError(new UploadI18N.Uploading.Error()
                                .setServerUnavailable(tr("The server does not answer. Try again later."))
                                .setUnexpectedServerError(tr("The server could not take the file."))
                                .setForbidden(tr("The upload was refused. Sign in again."))))
                .setFile(new UploadI18N.File()
                        .setRetry(tr("Retry"))
                        .setStart(tr("Start"))
                        .setRemove(tr("Remove")));
    }
}
