package org.polymine.web.internal.console.widget;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.server.VaadinServletResponse;
import com.vaadin.flow.server.streams.DownloadHandler;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.polymine.service.rights.Right;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.Language;
import org.polymine.web.internal.Problem;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;

/** Buttons, and links that look like them. */
public final class Buttons {
    private Buttons() {}

    public static NativeButton button(String text, Consumer<NativeButton> action) {
        NativeButton button = new NativeButton(text);
        button.addClassName("button");
        button.addClickListener(event -> action.accept(button));
        return button;
    }

    public static NativeButton button(Glyph glyph, String text, Consumer<NativeButton> action) {
        NativeButton button = button(text, action);
        button.addComponentAsFirst(glyph.create());
        return button;
    }

    public static Anchor link(Glyph glyph, String text, String address) {
        Anchor link = Markup.link(address, glyph.create(), new Text(text));
        link.addClassName("button");
        return Markup.needs(Addresses.rightFor(address), link);
    }

    /** For analysts. Asks first. The work runs off the UI thread, and returns what to tell the user; {@code then} follows its success. */
    public static NativeButton confirming(
            String text, String question, Supplier<Component> consequences, Supplier<String> work, Runnable then) {
        NativeButton button = button(
                text,
                pressed -> Confirmation.ask(
                        question,
                        consequences.get(),
                        tr("Yes, {0}", text.toLowerCase(Locale.ROOT)),
                        () -> Background.press(
                                pressed,
                                work,
                                outcome -> {
                                    Toast.done(outcome);
                                    then.run();
                                },
                                Toast::failure)));
        button.addClassName("danger");
        return changing(button);
    }

    /** For one that changes or runs something, which a viewer is not shown. */
    public static <C extends Component> C changing(C button) {
        return Markup.needs(Right.ANALYST, button);
    }

    public static <C extends Component> C primary(C button) {
        button.addClassName("primary");
        return button;
    }

    public static <C extends Component> C small(C button) {
        button.addClassName("small");
        return button;
    }

    /** The link works only in this session and while it is on the page. The file is chosen at the click. */
    public static Anchor download(String text, Supplier<Download> file) {
        Anchor link = new Anchor();
        Language language = Language.current();
        link.setHref((DownloadHandler) event -> send(file, language, (VaadinServletResponse) event.getResponse()));
        link.getElement().setAttribute("download", true).setAttribute("router-ignore", true);
        link.addClassName("button");
        link.add(Glyph.DOWNLOAD.create(), new Text(text));
        return link;
    }

    private static void send(Supplier<Download> file, Language language, HttpServletResponse response)
            throws IOException {
        try {
            Download download = language.speaking(file);
            response.setContentType(download.mediaType());
            response.setHeader("Content-Disposition", download.disposition());
            download.write(response.getOutputStream(), response);
        } catch (RuntimeException failure) {
            response.sendError(Problem.of(failure).status());
        }
    }
}
