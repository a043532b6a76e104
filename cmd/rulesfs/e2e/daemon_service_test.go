package e2e

import (
	"fmt"
	"net"
	"os"
	"strings"
	"testing"
	"time"
)

const unitFile = ".config/systemd/user/rulesfs.service"

// withoutManager puts a systemctl first on the PATH that only records its calls.
func withoutManager(b *box) string {
	b.write("recorder", "#!/bin/sh\necho \"$*\" >> ~/calls\n")
	b.sh("install -D recorder bin/systemctl") // a program written from here could be busy in another test's fork
	return "PATH=~/bin:$PATH; "
}

func TestSystemdReadsTheUnitAsItWasMeant(t *testing.T) {
	t.Parallel()
	need(t, "systemd-analyze")
	b := newBox(t)
	const odd = `规则 %h $HOME "q" \n;`
	b.write(odd+"/rules/a.md", "text")
	b.write(odd+"/mount/rendered.md", "") // in a path that does not exist, $HOME would be expanded
	b.sh(withoutManager(b) + fmt.Sprintf("rulesfs service install --rules '%s/rules' '%[1]s/mount'", odd))
	b.equal(b.read("calls"), "--user daemon-reload\n--user start rulesfs.service\n")
	b.equal(b.read(".config/systemd/user/default.target.wants/rulesfs.service"), b.read(unitFile))

	const verify = "XDG_RUNTIME_DIR=$TMPDIR systemd-analyze --user --man=no --generators=no verify " + unitFile
	b.equal(b.sh(verify), "")
	// The dump quotes as a shell would, and comes before $$ is turned into $.
	dumped := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "$", `\$\$`).Replace(b.path(odd))
	b.has(b.sh("SYSTEMD_LOG_LEVEL=debug "+verify+" 2>&1 | grep 'Command Line'"), fmt.Sprintf(`mount --foreground --rules "%s/rules" "%[1]s/mount"`, dumped))
}

func TestServiceUninstallLeavesNothingAndSparesOthersUnits(t *testing.T) {
	t.Parallel()
	b := newBox(t)
	path := withoutManager(b)
	b.has(b.sh(path+"rulesfs service install; rulesfs service install; rulesfs doctor"), "the login service is installed")
	b.has(b.sh(path+"rulesfs service uninstall; rulesfs service uninstall"), "Removed", "not installed")
	b.equal(b.sh("find .config ! -type d"), "")
	b.has(b.read("calls"), "stop rulesfs.service")

	b.write(unitFile, "# mine\n")
	b.fails(path+"rulesfs service install", "not written by rulesfs")
	b.fails(path+"rulesfs service uninstall", "not written by rulesfs")
	b.equal(b.read(unitFile), "# mine\n")
}

func TestTheDaemonTellsSystemdWhenItServes(t *testing.T) {
	t.Parallel()
	needFUSE(t)
	b := newBox(t)
	socket := fmt.Sprintf("@rulesfs-test-%d", os.Getpid())
	manager, err := net.ListenPacket("unixgram", socket)
	b.must(err)
	defer manager.Close()
	b.env = append(b.env, "NOTIFY_SOCKET="+socket)
	b.start(b.command("rulesfs", "mount", "--foreground"))
	b.must(manager.SetDeadline(time.Now().Add(patience)))
	message := make([]byte, 100)
	n, _, err := manager.ReadFrom(message)
	b.must(err)
	b.equal(string(message[:n]), "READY=1")
	b.has(b.read("rules/status.md"), "no rules yet")
}
