package org.polymine.web.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import org.polymine.api.RefusedException;

/** Texts that users send. */
public final class Documents {
    public static final int MAX_BYTES = 16 << 20;

    private Documents() {}

    public static String read(InputStream body) {
        try {
            byte[] bytes = body.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new RefusedException("The document is larger than " + (MAX_BYTES >> 20) + " MB.");
            }
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException failure) {
            throw new RefusedException("The document is not UTF-8. Save it in that encoding.", failure);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
