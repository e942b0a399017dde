package org.polymine.service.internal.oidc;

import static java.util.Objects.requireNonNullElse;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.ImmutableJWKSet;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jwt.JWT;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.ErrorObject;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.ParseException;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.TokenResponse;
import com.nimbusds.oauth2.sdk.auth.ClientAuthenticationMethod;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.ClientSecretPost;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.oauth2.sdk.token.AccessToken;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponse;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponseParser;
import com.nimbusds.openid.connect.sdk.UserInfoRequest;
import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import com.nimbusds.openid.connect.sdk.claims.UserInfo;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.token.OIDCTokens;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.polymine.service.config.Hosts;
import org.polymine.service.internal.account.ProviderException;

/** The provider as it describes itself. It is asked afresh for each sign-in, so that new keys need no restart. */
record Endpoints(OidcSettings settings, OIDCProviderMetadata description) {
    private static final int MILLIS_TO_WAIT = 10_000;

    static Endpoints discover(OidcSettings settings) throws ProviderException {
        OIDCProviderMetadata description;
        try {
            description =
                    OIDCProviderMetadata.resolve(new Issuer(settings.issuer()), request -> prepare(request, settings));
        } catch (GeneralException unfit) {
            throw new ProviderException("The oidc-issuer " + settings.issuer()
                    + " has no /.well-known/openid-configuration that names it, letter for letter. "
                    + unfit.getMessage());
        } catch (IOException failure) {
            throw unreachable(settings.issuer(), failure);
        }
        for (URI endpoint : Arrays.asList(
                description.getAuthorizationEndpointURI(),
                description.getTokenEndpointURI(),
                description.getJWKSetURI())) {
            if (endpoint == null || !Hosts.isConfidential(endpoint)) {
                throw new ProviderException(
                        "The oidc-issuer must have https:// addresses for authorization, tokens and keys, but one is "
                                + requireNonNullElse(endpoint, "missing") + ".");
            }
        }
        return new Endpoints(settings, description);
    }

    /** A redirect is not followed, lest a secret go with it. */
    private static void prepare(HTTPRequest request, OidcSettings settings) {
        request.setConnectTimeout(MILLIS_TO_WAIT);
        request.setReadTimeout(MILLIS_TO_WAIT);
        request.setFollowRedirects(false);
        request.setSSLSocketFactory(settings.trust().getSocketFactory());
    }

    private HTTPResponse send(HTTPRequest request) throws ProviderException {
        prepare(request, settings);
        try {
            return request.send();
        } catch (IOException failure) {
            throw unreachable(request.getURI().toString(), failure);
        }
    }

    private static ProviderException unreachable(String address, IOException failure) {
        return new ProviderException(address
                + (failure instanceof SSLException
                        ? " has no certificate that is trusted and for its name (see oidc-ca-file): "
                        : " cannot be reached (see oidc-issuer): ")
                + failure);
    }

    OIDCTokens redeem(AuthorizationCodeGrant grant) throws ProviderException {
        try {
            TokenResponse answer =
                    OIDCTokenResponseParser.parse(send(tokenRequest(grant).toHTTPRequest()));
            if (!answer.indicatesSuccess()) {
                throw new ProviderException("The provider gave no token (see oidc-client-id and oidc-client-secret): "
                        + describe(answer.toErrorResponse().getErrorObject()));
            }
            return ((OIDCTokenResponse) answer).getOIDCTokens();
        } catch (ParseException malformed) {
            // The parser's message may quote the tokens.
            throw new ProviderException(
                    "The answer of " + description.getTokenEndpointURI() + " is not one of OpenID Connect.");
        }
    }

    private TokenRequest tokenRequest(AuthorizationCodeGrant grant) {
        URI endpoint = description.getTokenEndpointURI();
        ClientID client = new ClientID(settings.clientId());
        if (settings.clientSecret().isEmpty()) {
            return new TokenRequest.Builder(endpoint, client, grant).build();
        }
        Secret secret = new Secret(settings.clientSecret().get());
        List<ClientAuthenticationMethod> methods =
                requireNonNullElse(description.getTokenEndpointAuthMethods(), List.of());
        boolean onlyPost = methods.contains(ClientAuthenticationMethod.CLIENT_SECRET_POST)
                && !methods.contains(ClientAuthenticationMethod.CLIENT_SECRET_BASIC);
        return new TokenRequest.Builder(
                        endpoint,
                        onlyPost ? new ClientSecretPost(client, secret) : new ClientSecretBasic(client, secret),
                        grant)
                .build();
    }

    static String describe(ErrorObject error) {
        return requireNonNullElse(error.getCode(), "status " + error.getHTTPStatusCode())
                + (error.getDescription() == null ? "" : ", " + error.getDescription());
    }

    /** Checks the signature against the provider's public keys, and the issuer, audience, times and nonce. */
    IDTokenClaimsSet validate(@Nullable JWT token, Nonce nonce) throws ProviderException {
        if (token == null) {
            throw new ProviderException("The provider gave no ID token. Allow the scope openid for oidc-client-id.");
        }
        Set<JWSAlgorithm> algorithms = new HashSet<>(JWSAlgorithm.Family.RSA);
        algorithms.addAll(JWSAlgorithm.Family.EC);
        try {
            JWSVerificationKeySelector<SecurityContext> keys =
                    new JWSVerificationKeySelector<>(algorithms, new ImmutableJWKSet<>(keys()));
            return new IDTokenValidator(description.getIssuer(), new ClientID(settings.clientId()), keys, null)
                    .validate(token, nonce);
        } catch (BadJOSEException | JOSEException invalid) {
            throw new ProviderException(
                    "The ID token is refused. It must be signed with RSA or EC, be for oidc-client-id, and be in time by this machine's clock: "
                            + invalid.getMessage());
        }
    }

    JWKSet keys() throws ProviderException {
        HTTPResponse answer = send(new HTTPRequest(HTTPRequest.Method.GET, description.getJWKSetURI()));
        try {
            return JWKSet.parse(requireNonNullElse(answer.getBody(), ""));
        } catch (java.text.ParseException malformed) {
            throw new ProviderException(
                    description.getJWKSetURI() + " answered with status " + answer.getStatusCode() + ", and no keys.");
        }
    }

    /** The further claims of an ID token's user. Empty where the provider has none to give. */
    Map<String, Object> userInfo(AccessToken access, IDTokenClaimsSet user) throws ProviderException {
        URI endpoint = description.getUserInfoEndpointURI();
        if (endpoint == null || !Hosts.isConfidential(endpoint)) {
            return Map.of();
        }
        HTTPResponse answer = send(new UserInfoRequest(endpoint, access).toHTTPRequest());
        if (answer.getStatusCode() == HTTPResponse.SC_UNAUTHORIZED
                || answer.getStatusCode() == HTTPResponse.SC_FORBIDDEN) {
            return Map.of();
        }
        try {
            answer.ensureStatusCode(HTTPResponse.SC_OK);
            UserInfo claims = UserInfo.parse(requireNonNullElse(answer.getBody(), ""));
            if (!claims.getSubject().equals(user.getSubject())) {
                throw new ProviderException(endpoint + " told of another user than the ID token does.");
            }
            return claims.toJSONObject();
        } catch (ParseException malformed) {
            throw new ProviderException(
                    endpoint + " answered with status " + answer.getStatusCode() + ", and no claims as plain JSON.");
        }
    }
}
