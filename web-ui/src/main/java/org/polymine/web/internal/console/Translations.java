package org.polymine.web.internal.console;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.CustomizedSystemMessages;
import com.vaadin.flow.server.SystemMessages;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinService;
import com.vaadin.flow.server.VaadinServletRequest;
import com.vaadin.flow.server.communication.IndexHtmlResponse;
import org.polymine.web.internal.Language;

/** Gives each page its reader's language, and Vaadin's own messages too. */
final class Translations {
    private Translations() {}

    static void install(VaadinService service) {
        service.addUIInitListener(event -> open(event.getUI()));
        service.setSystemMessagesProvider(
                asked -> languageOf(asked.getRequest()).speaking(Translations::messages));
    }

    static void mark(IndexHtmlResponse page) {
        page.getDocument()
                .select("html")
                .attr("lang", languageOf(page.getVaadinRequest()).tag());
        page.getDocument().head().appendElement("script").attr("src", "assets/language.js");
    }

    private static Language languageOf(VaadinRequest request) {
        return request instanceof VaadinServletRequest http ? Language.of(http) : Language.ENGLISH;
    }

    private static void open(UI page) {
        page.setLocale(languageOf(VaadinRequest.getCurrent()).locale());
        page.getReconnectDialogConfiguration().setDialogText(tr("Connection lost, trying to reconnect…"));
        page.getReconnectDialogConfiguration().setDialogTextGaveUp(tr("Connection lost"));
        page.getPage()
                .executeJs("Object.assign(window.Vaadin.connectionIndicator ?? {}, {onlineText: $0})", tr("Online"));
    }

    private static SystemMessages messages() {
        CustomizedSystemMessages messages = new CustomizedSystemMessages();
        messages.setInternalErrorCaption(tr("Internal error"));
        messages.setInternalErrorMessage(tr("Note anything that is not saved, then click here to reload the page."));
        messages.setCookiesDisabledCaption(tr("Cookies are off"));
        messages.setCookiesDisabledMessage(tr("The console needs cookies. Allow them, then click here."));
        return messages;
    }
}
