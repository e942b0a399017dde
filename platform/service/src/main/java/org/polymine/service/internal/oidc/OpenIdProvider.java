package org.polymine.service.internal.oidc;

import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.AuthorizationResponse;
import com.nimbusds.oauth2.sdk.ParseException;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import com.nimbusds.openid.connect.sdk.token.OIDCTokens;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.polymine.service.account.Identity;
import org.polymine.service.account.Provider;
import org.polymine.service.account.SingleSignOn;
import org.polymine.service.internal.account.AdministratorGroups;
import org.polymine.service.internal.account.ProviderException;

/** The authorization code flow, with PKCE, state and nonce. No token is kept after it. */
public record OpenIdProvider(OidcSettings settings, AdministratorGroups administrators) {
    /** OpenID Connect's own limit. */
    private static final int LONGEST_SUBJECT = 255;

    public String label() {
        return settings.label();
    }

    /** Tries the settings, as far as that goes without a user. */
    public void check() throws ProviderException {
        Endpoints.discover(settings).keys();
    }

    public SingleSignOn.Departure begin(URI callback) throws ProviderException {
        State state = new State();
        Nonce nonce = new Nonce();
        CodeVerifier verifier = new CodeVerifier();
        AuthenticationRequest request = new AuthenticationRequest.Builder(
                        ResponseType.CODE, Scope.parse(settings.scopes()), new ClientID(settings.clientId()), callback)
                .endpointURI(Endpoints.discover(settings).description().getAuthorizationEndpointURI())
                .state(state)
                .nonce(nonce)
                .codeChallenge(verifier, CodeChallengeMethod.S256)
                .build();
        return new SingleSignOn.Departure(
                request.toURI(), new SingleSignOn.Attempt(state.getValue(), nonce.getValue(), verifier.getValue()));
    }

    public Identity finish(URI callback, SingleSignOn.Attempt attempt, Map<String, List<String>> answer)
            throws ProviderException {
        AuthorizationCode code = codeIn(callback, attempt, answer);
        Endpoints provider = Endpoints.discover(settings);
        OIDCTokens tokens =
                provider.redeem(new AuthorizationCodeGrant(code, callback, new CodeVerifier(attempt.verifier())));
        IDTokenClaimsSet user = provider.validate(tokens.getIDToken(), new Nonce(attempt.nonce()));
        Map<String, Object> claims = new HashMap<>(user.toJSONObject());
        if (claim(claims, settings.nameClaim()).isEmpty()
                || claim(claims, settings.groupsClaim()).isEmpty()) {
            provider.userInfo(tokens.getAccessToken(), user).forEach(claims::putIfAbsent);
        }
        String subject = user.getSubject().getValue();
        if (subject.length() > LONGEST_SUBJECT) {
            throw new ProviderException("The ID token's sub has more than " + LONGEST_SUBJECT + " characters.");
        }
        // A subject is unique only at its issuer.
        return administrators.identity(
                Provider.OIDC, settings.issuer() + " " + subject, nameIn(claims), groupsIn(claims));
    }

    private AuthorizationCode codeIn(URI callback, SingleSignOn.Attempt attempt, Map<String, List<String>> answer)
            throws ProviderException {
        AuthorizationResponse response;
        try {
            response = AuthorizationResponse.parse(callback, answer);
        } catch (ParseException | IllegalArgumentException malformed) {
            throw new ProviderException("The browser came back with an answer that is not one of OpenID Connect.");
        }
        if (!new State(attempt.state()).equals(response.getState())) {
            throw new ProviderException("The answer's state is not that of the sign-in which this browser began last.");
        } else if (response.getIssuer() != null
                && !response.getIssuer().getValue().equals(settings.issuer())) {
            throw new ProviderException(
                    "The answer comes from " + response.getIssuer() + ", and not from oidc-issuer.");
        } else if (!response.indicatesSuccess()) {
            throw new ProviderException("The provider refused: "
                    + Endpoints.describe(response.toErrorResponse().getErrorObject()));
        }
        return Optional.ofNullable(response.toSuccessResponse().getAuthorizationCode())
                .orElseThrow(() -> new ProviderException(
                        "The answer has no code. Allow the authorization code flow for oidc-client-id."));
    }

    private String nameIn(Map<String, Object> claims) throws ProviderException {
        if (!(claim(claims, settings.nameClaim()).orElse("") instanceof String name) || name.isBlank()) {
            throw new ProviderException("The provider gave no text as the claim " + settings.nameClaim()
                    + ". Change oidc-name-claim or oidc-scopes. Its claims are "
                    + String.join(", ", new TreeSet<>(claims.keySet())) + ".");
        } else if (settings.nameClaim().equals("email")
                && String.valueOf(claims.get("email_verified")).equals("false")) {
            throw new ProviderException(
                    "The provider has not verified the address " + name + ", which oidc-name-claim takes as the name.");
        }
        return name;
    }

    /** Some providers give a single group without a list around it. */
    private Stream<String> groupsIn(Map<String, Object> claims) {
        return claim(claims, settings.groupsClaim()).stream()
                .flatMap(value -> value instanceof List<?> list ? list.stream() : Stream.of(value))
                .filter(group -> group instanceof String || group instanceof Number)
                .map(String::valueOf);
    }

    /** A claim's own name may have dots in it, as where it is a URL. */
    private static Optional<Object> claim(Map<?, ?> claims, String name) {
        String[] path = name.split("\\.", 2);
        return Optional.<Object>ofNullable(claims.get(name))
                .or(() -> path.length == 2 && claims.get(path[0]) instanceof Map<?, ?> inner
                        ? claim(inner, path[1])
                        : Optional.empty());
    }
}
