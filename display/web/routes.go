package web

import (
	"context"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"strings"

	"github.com/coder/websocket"

	"github.com/kiosk/kiosk/internal/platform/page"
)

func (s *Screen) routes(ctx context.Context, title string) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, page.HTML(page.Served, title)) // fails only if the browser has disconnected
	})
	mux.HandleFunc("GET /page/{file}", func(w http.ResponseWriter, r *http.Request) {
		// Go would ask Windows for the type, and some installers have told it that a style is plain text.
		name := r.PathValue("file")
		w.Header().Set("Content-Type", map[string]string{".js": "text/javascript", ".css": "text/css"}[path.Ext(name)]+"; charset=utf-8")
		http.ServeFileFS(w, r, page.Assets(), name)
	})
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
