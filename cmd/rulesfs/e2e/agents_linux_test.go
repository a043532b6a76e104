package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// offline gives the rest of the test, and all that it starts, a network with nothing but loopback.
func offline(b *box) {
	needRoot(b)
	runtime.LockOSThread() // never unlocked, so the thread ends with the test
	b.must(unix.Unshare(unix.CLONE_NEWNET))
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	b.must(err)
	defer unix.Close(socket)
	loopback, err := unix.NewIfreq("lo")
	b.must(err)
	loopback.SetUint16(unix.IFF_UP)
	b.must(unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, loopback))
}

// Each script runs the real agent against $MODEL, with its own network features off.
var agents = map[string]string{
	"codex": `$AGENTS/.bin/codex exec --skip-git-repo-check -c check_for_update_on_startup=false -c analytics.enabled=false -c model_provider=mock \
		-c "model_providers.mock={name='mock', base_url='$MODEL/v1', wire_api='responses'}" hello`,
	"claude": `export ANTHROPIC_BASE_URL=$MODEL ANTHROPIC_API_KEY=mock CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1
		$AGENTS/@anthropic-ai/claude-code-linux-*64/claude -p hello`,
	"gemini": `export GOOGLE_GEMINI_BASE_URL=$MODEL GEMINI_API_KEY=mock GEMINI_CLI_TRUST_WORKSPACE=true
		echo '{"security": {"auth": {"selectedType": "gemini-api-key"}}, "privacy": {"usageStatisticsEnabled": false},
			"general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false}}' > ~/.gemini/settings.json
		$AGENTS/.bin/gemini -m mock -p hello`,
	"opencode": `export OPENCODE_DISABLE_{MODELS_FETCH,AUTOUPDATE,DEFAULT_PLUGINS,LSP_DOWNLOAD}=true npm_config_offline=true
		export OPENCODE_CONFIG_CONTENT='{"provider": {"anthropic": {"options": {"baseURL": "'$MODEL'/v1", "apiKey": "mock"}, "models": {"mock": {}}}}}'
		$AGENTS/opencode-linux-*64/bin/opencode run -m anthropic/mock hello`,
}

// runAgent runs an agent until the model has received a request with want in it, and returns that request.
func runAgent(b *box, name, want string, answer func(http.ResponseWriter)) string {
	installed := needTool(b, "agents/node_modules", "scripts/install-agents.sh")
	offline(b)
	var received sync.Map
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		received.Store(strings.Contains(string(body), want), string(body))
		answer(w)
	}))
	defer model.Close()
	b.env = append(b.env, "AGENTS="+installed, "MODEL="+model.URL)
	agent := b.command("bash", "-c", "mkdir app; cd app; exec > ~/said 2>&1; "+agents[name])
	agent.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	b.must(agent.Start())
	defer func() {
		_ = syscall.Kill(-agent.Process.Pid, syscall.SIGKILL)
		if _ = agent.Wait(); b.Failed() {
			b.Log(b.read("said"))
		}
	}()
	var request any
	// An agent needs many seconds of a core to start, and shares it with other tests.
	b.within(patience, fmt.Sprintf("the model receives %q", want), func() (found bool) {
		request, found = received.Load(true)
		return found
	})
	return request.(string)
}

func refuse(w http.ResponseWriter) { http.Error(w, "{}", http.StatusBadRequest) }

func TestConnectedAgentsSendTheRules(t *testing.T) {
	t.Parallel()
	for name := range agents {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := mounted(t, "a.md", at(1, "Alpha rule."), "b.md", "Beta rule.")
			b.sh("rulesfs connect " + name + "; mv rules/p2/b.md rules/p0/")
			b.has(runAgent(b, name, "Alpha rule.", refuse), "[P0] b.md", "Beta rule.", "[P1] a.md")
		})
	}
}

func TestClaudeCodeObeysTheHook(t *testing.T) {
	t.Parallel()
	b := mounted(t, "uv.md", "---\nmatch: [pip, install]\nreject: true\n---\nUse uv instead.")
	b.write(".claude/settings.json", `{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "rulesfs hook"}]}]}}`)
	b.lacks(b.sh("rulesfs connect claude"), "never gets these triggers")
	request := runAgent(b, "claude", `"tool_result"`, func(w http.ResponseWriter) {
		w.Header().Set("Content-Type", "text/event-stream")
		for _, event := range [][2]string{
			{"message_start", `"message": {"id": "m", "role": "assistant", "content": [], "usage": {"input_tokens": 1, "output_tokens": 1}}`},
			{"content_block_start", `"index": 0, "content_block": {"type": "tool_use", "id": "t", "name": "Bash", "input": {}}`},
			{"content_block_delta", `"index": 0, "delta": {"type": "input_json_delta", "partial_json": "{\"command\": \"echo pip install\"}"}`},
			{"content_block_stop", `"index": 0`},
			{"message_delta", `"delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 1}`},
			{"message_stop", `"index": 0`},
		} {
			fmt.Fprintf(w, "event: %s\ndata: {\"type\": %[1]q, %s}\n\n", event[0], event[1])
		}
	})
	b.has(request, "This call was not run", "Use uv instead.")
}
