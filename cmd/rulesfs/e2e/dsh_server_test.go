package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A server is a running `dsh web`, on loopback.
type server struct {
	*harness
	url, cookie string
}

// daemonize starts a program that lasts as long as the test, however long that is.
func (b *box) daemonize(cmd *exec.Cmd) {
	b.Helper()
	cmd.Dir, cmd.Env, cmd.WaitDelay = b.home, b.env, time.Second
	b.must(cmd.Start())
	b.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		defer time.AfterFunc(patience/4, func() { _ = cmd.Process.Kill() }).Stop()
		_ = cmd.Wait()
	})
}

func (h *harness) serve() *server {
	h.Helper()
	log, err := os.Create(h.path("web.log"))
	h.must(err)
	defer log.Close()
	h.Cleanup(func() {
		if h.Failed() {
			h.Log("DSH's output:\n" + h.read("web.log"))
		}
	})
	dsh := exec.Command("env", "node", h.program, "web", "--no-open", "--host", "127.0.0.1", "--port", "0")
	dsh.Stdout, dsh.Stderr = log, log
	h.daemonize(dsh)
	s := &server{harness: h}
	s.await("DSH serves", func() bool {
		s.url = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(h.read("web.log"))
		return s.url != ""
	})
	return s
}

// await is eventually, at a pace that leaves DSH some of the machine.
func (s *server) await(what string, holds func() bool) {
	s.Helper()
	s.within(patience, what, func() bool {
		if holds() {
			return true
		}
		time.Sleep(100 * time.Millisecond)
		return false
	})
}

type object = map[string]any

func (s *server) fetch(request *http.Request) (status int, body string) {
	s.Helper()
	response, err := (&http.Client{Timeout: patience}).Do(request)
	s.must(err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	s.must(err)
	return response.StatusCode, string(data)
}

// rpc returns a request such as DSH's own client makes.
func (s *server) rpc(channel, method string, payload object) *http.Request {
	s.Helper()
	body, err := json.Marshal(object{"type": "client-request", "rpcId": "1", "method": method, "payload": payload})
	s.must(err)
	request, err := http.NewRequest(http.MethodPost, s.url+channel+"/"+method, bytes.NewReader(body))
	s.must(err)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Cookie", s.cookie)
	return request
}

// api calls one of DSH's own methods, which must succeed.
func (s *server) api(method string, payload object, value any) {
	s.Helper()
	var answer struct {
		Result struct {
			OK    bool
			Value any
		}
	}
	answer.Result.Value = value
	if _, body := s.fetch(s.rpc("/api", method, payload)); json.Unmarshal([]byte(body), &answer) != nil || !answer.Result.OK {
		s.Fatalf("%s: %s", method, body)
	}
}

// hasPage reports whether a browser would load the Rules page.
func (s *server) hasPage() bool {
	s.Helper()
	request, err := http.NewRequest(http.MethodGet, s.url, nil)
	s.must(err)
	_, html := s.fetch(request)
	return strings.Contains(html, "/plugins/dsh-rulesfs/client.js")
}

// open starts a session in a directory, which becomes one of DSH's workspaces.
func (s *server) open(session, dir, preset string) {
	s.Helper()
	var created struct{ Workspace struct{ WorkspaceID string } }
	s.api("workspace.create", object{"path": s.path(dir)}, &created)
	s.api("session.create", object{"workspaceId": created.Workspace.WorkspaceID, "sessionId": session, "agentPreset": preset}, nil)
}

// say runs a turn of one step, and returns the model's request.
func (s *server) say(session string) request {
	s.Helper()
	s.forgetRequests()
	s.api("session.prompt", object{"sessionId": session, "mode": "queue", "content": []object{{"type": "text", "text": "Hello."}}}, nil)
	return s.nextRequest()
}

func (s *server) forgetRequests() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = nil
}

func (s *server) nextRequest() request {
	s.Helper()
	var seen []request
	s.await("the model is asked", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		seen = s.requests
		return len(seen) > 0
	})
	return seen[0]
}

func (s *server) awaitIdle() {
	s.Helper()
	s.await("the turn has ended", func() bool {
		var list struct{ Items []struct{ Running bool } }
		s.api("session.list", object{}, &list)
		return !slices.ContainsFunc(list.Items, func(item struct{ Running bool }) bool { return item.Running })
	})
}

// fork returns the id of a new fork of a session.
func (s *server) fork(session string) string {
	s.Helper()
	s.awaitIdle()
	var forked struct{ SessionID string }
	s.api("session.fork", object{"sessionId": session}, &forked)
	return forked.SessionID
}

// slash runs a slash command, and returns its answer.
func (s *server) slash(session, line string) string {
	s.Helper()
	var done struct{ Result struct{ Kind, Text string } }
	s.api("commands/execute", object{"args": object{"agentId": session, "line": line, "images": []any{}}}, &done)
	return fmt.Sprintf("%s: %s", done.Result.Kind, done.Result.Text)
}
