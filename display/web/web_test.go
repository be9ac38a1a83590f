package web

import (
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"
)

func (r rig) get(host, path string) (*http.Response, string) {
	r.Helper()
	request, _ := http.NewRequest(http.MethodGet, "http://localhost"+path, nil)
	request.Host = host
	response, err := r.client.Do(request)
	if err != nil {
		r.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	body, _ := io.ReadAll(response.Body)
	return response, string(body)
}

func TestOnlyLoopbackIsListenedOn(t *testing.T) {
	for _, address := range []string{"", ":0", "localhost:0", "127.0.0.1:0"} {
		s, err := Open(Options{Listen: address})
		if err != nil {
			t.Fatal(err)
		}
		if !s.Addr().(*net.TCPAddr).IP.IsLoopback() {
			t.Errorf("%q listens on %v", address, s.Addr())
		}
		if _, err := Open(Options{Listen: s.Addr().String()}); err == nil || !strings.Contains(err.Error(), "(another program is using it): choose another port") {
			t.Errorf("a port in use gave %v", err)
		}
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	}
	// These ports do not exist, so even a broken check would open nothing.
	for address, says := range map[string]string{"0.0.0.0:99999": "ssh -L", "[::]:99999": "ssh -L", "8080": "localhost:8080"} {
		if _, err := Open(Options{Listen: address}); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q gave %v, want an error that says %q", address, err, says)
		}
	}
}

func TestOnlyLoopbackNamesAreAnswered(t *testing.T) {
	withRig(t, Options{}, func(r rig) {
		for host, answered := range map[string]bool{
			"localhost": true, "LOCALHOST:9000": true, "127.0.0.1:1234": true, "[::1]:8080": true,
			"game.example": false, "localhost.example:80": false, "127.0.0.1.example": false, "192.0.2.1:80": false,
		} {
			for _, path := range []string{"/", "/page/main.js", "/play"} {
				if response, _ := r.get(host, path); (response.StatusCode != http.StatusForbidden) != answered { //nolint:bodyclose // get closes it
					r.Errorf("%s%s: %s", host, path, response.Status)
				}
			}
		}
	})
}

func TestOnlyOurOwnPageMayPlay(t *testing.T) {
	withRig(t, Options{}, func(r rig) {
		for origin, allowed := range map[string]bool{
			"http://localhost:9000": true, "http://localhost:9001": false, "http://game.example:9000": false, "null": false,
		} {
			options := websocket.DialOptions{HTTPClient: r.client, HTTPHeader: http.Header{"Origin": {origin}}}
			conn, _, err := websocket.Dial(noCancel, "ws://localhost:9000/play", &options) //nolint:bodyclose // Dial closes it
			if (err == nil) != allowed {
				r.Errorf("origin %s: error %v", origin, err)
			}
			if err == nil {
				_ = conn.CloseNow()
			}
		}
	})
}

func TestTheTitleIsText(t *testing.T) {
	withRig(t, Options{Title: `</title><b>Tom & "{{title}}"`}, func(r rig) {
		response, body := r.get("localhost", "/") //nolint:bodyclose // get closes it
		if strings.Contains(body, "<b>") || strings.Count(body, "&lt;/title&gt;&lt;b&gt;Tom &amp; &#34;{{title}}&#34;") != 2 {
			r.Errorf("the page is:\n%s", body)
		}
		if policy := response.Header.Get("Content-Security-Policy"); !strings.Contains(policy, "frame-ancestors 'none'") {
			r.Errorf("other sites may frame the page: %q", policy)
		}
	})
}

func TestAPortThatCannotBeIsExplained(t *testing.T) {
	const want = `there is no port "99999": use a number up to 65535, as in localhost:8080`
	if _, err := Open(Options{Listen: "localhost:99999"}); err == nil || err.Error() != want {
		t.Errorf("got %v, want %q", err, want)
	}
}
