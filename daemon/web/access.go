package web

import (
	"cmp"
	"crypto/subtle"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"

	"candor/daemon/gateway"
)

// tokenHeader carries the token where basic authentication has taken the Authorization header.
const tokenHeader = "X-Candor-Token"

const tokenAdvice = "send the token as a bearer: `candor token` prints it. A producer's token only sends events and checks"

func refuseInText(w http.ResponseWriter, _ *http.Request) {
	http.Error(w, tokenAdvice, http.StatusUnauthorized)
}

// requireToken returns a wrapper that admits the holders of any of the tokens, and sends others to refuse. An empty token admits nobody.
func requireToken(refuse http.HandlerFunc, tokens ...string) func(http.HandlerFunc) http.HandlerFunc {
	return func(next http.HandlerFunc) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			sent := cmp.Or(r.PathValue("token"), r.Header.Get(tokenHeader))
			if scheme, bearer, _ := strings.Cut(r.Header.Get("Authorization"), " "); sent == "" && strings.EqualFold(scheme, "Bearer") {
				sent = bearer
			}
			if !isAmong(cmp.Or(sent, r.Header.Get("X-Api-Key")), tokens) { // LiteLLM's guardrails send the latter.
				w.Header().Set("WWW-Authenticate", "Bearer")
				refuse(w, r)
				return
			}
			next(w, r)
		}
	}
}

// requireGatewayToken looks for the token in the path too, and not in the headers that hold the provider's key.
func requireGatewayToken(tokens []string, next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !isAmong(cmp.Or(r.PathValue("token"), r.Header.Get(tokenHeader)), tokens) {
			gateway.WriteError(w, http.StatusUnauthorized,
				"send the token that `candor token --producer` prints in the header "+tokenHeader+", or in the base URL as /token/TOKEN")
			return
		}
		next(w, r)
	}
}

func isAmong(sent string, tokens []string) bool {
	matches := func(token string) bool { return subtle.ConstantTimeCompare([]byte(sent), []byte(token)) == 1 }
	return sent != "" && slices.ContainsFunc(tokens, matches)
}

// sameSite keeps other sites' pages out. A browser stops them reading, unless they point a name
// of their own at this machine. So on loopback, where our names are known, no other is served.
func sameSite(next http.Handler, listening net.Addr, externalURL string) http.Handler {
	machine, _ := os.Hostname() // If it is unknown, it matches no name.
	names := []string{"localhost", strings.ToLower(machine)}
	if external, err := url.Parse(externalURL); err == nil {
		names = append(names, strings.ToLower(external.Hostname()))
	}
	address, _ := listening.(*net.TCPAddr)
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
		if address.IP.IsLoopback() && net.ParseIP(host) == nil && !slices.Contains(names, host) {
			http.Error(w, "this daemon doesn't go by that name: give it as --web.external-url", http.StatusMisdirectedRequest)
			return
		}
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		next.ServeHTTP(w, r)
	})
}
