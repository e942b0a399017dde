package org.polymine.service.internal.connection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.polymine.api.RefusedException;
import org.polymine.warehouse.store.DurableFiles;

/** Encrypts passwords with AES-256-GCM. The key is a file apart from the metadata, made at first use. */
public final class Vault {
    private static final int KEY_BYTES = 32;
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BITS = 128;

    private final Path keyFile;
    private final SecureRandom random = new SecureRandom();

    public Vault(Path keyFile) {
        this.keyFile = keyFile;
    }

    /** It opens only with the same {@code purpose}, so that a password cannot be pointed at another address. */
    public String seal(String password, String purpose) {
        byte[] nonce = new byte[NONCE_BYTES];
        random.nextBytes(nonce);
        try {
            synchronized (Vault.class) {
                createKey();
            }
            byte[] encrypted = cipher(Cipher.ENCRYPT_MODE, nonce, purpose).doFinal(password.getBytes(UTF_8));
            return Base64.getEncoder()
                    .encodeToString(ByteBuffer.allocate(NONCE_BYTES + encrypted.length)
                            .put(nonce)
                            .put(encrypted)
                            .array());
        } catch (IOException | GeneralSecurityException | IllegalArgumentException failure) {
            throw new RefusedException(
                    "The password cannot be encrypted with " + keyFile + ": " + failure + ".", failure);
        }
    }

    /** Empty where the key is gone, or is another. */
    public Optional<String> open(String encrypted, String purpose) {
        try {
            byte[] bytes = Base64.getDecoder().decode(encrypted);
            return Optional.of(new String(
                    cipher(Cipher.DECRYPT_MODE, Arrays.copyOf(bytes, NONCE_BYTES), purpose)
                            .doFinal(bytes, NONCE_BYTES, bytes.length - NONCE_BYTES),
                    UTF_8));
        } catch (IOException | GeneralSecurityException | IllegalArgumentException unreadable) {
            return Optional.empty();
        }
    }

    private Cipher cipher(int mode, byte[] nonce, String purpose) throws IOException, GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(mode, new SecretKeySpec(Files.readAllBytes(keyFile), "AES"), new GCMParameterSpec(TAG_BITS, nonce));
        cipher.updateAAD(purpose.getBytes(UTF_8));
        return cipher;
    }

    private void createKey() throws IOException {
        if (!Files.exists(keyFile)) {
            byte[] key = new byte[KEY_BYTES];
            random.nextBytes(key);
            // Only its owner can read a temporary file.
            DurableFiles.move(
                    Files.write(Files.createTempFile(requireNonNull(keyFile.getParent()), "secret", null), key),
                    keyFile);
        }
    }
}
