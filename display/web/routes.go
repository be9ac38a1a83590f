package web

import (
	"context"
	"embed"
	"html"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/coder/websocket"
)

//go:embed page/index.html
var index string

//go:embed page/*.js page/*.css
var assets embed.FS

func (s *Screen) routes(ctx context.Context, title string) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		blanks := strings.NewReplacer("{{title}}", html.EscapeString(title), "{{legend}}", html.EscapeString(string(*s.legend.Load())))
		_, _ = blanks.WriteString(w, index) // fails only if the browser has disconnected
	})
	mux.Handle("GET /page/{file}", http.FileServerFS(assets))
	mux.HandleFunc("GET /play", func(w http.ResponseWriter, r *http.Request) {
		// Accept refuses a page of any other origin, and says why.
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			s.serveClient(ctx, conn)
		}
	})
	return requireLoopbackHost(mux)
}

// requireLoopbackHost refuses other host names. This stops DNS rebinding, where a
// web site points its own name at this machine to pass the origin check.
func requireLoopbackHost(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isLoopback((&url.URL{Host: r.Host}).Hostname()) {
			http.Error(w, "This game answers only to localhost. From elsewhere, forward its port with ssh -L.", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return err == nil && ip.IsLoopback() || strings.EqualFold(host, "localhost")
}
