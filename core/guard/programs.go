package guard

// A program is a row of the one table of what is known of programs. No code asks for any by name.
type program struct {
	// names has its spellings with | between them, after those of its parents: "npm install|i".
	// Rows that differ in nothing else share a line, with commas between them. To a pattern, the spellings of
	// a subcommand are one, but those of a program are not: a rule may forbid gradle and want gradlew.
	names string
	// flags has for each its spellings, then =ROLE if it takes a value, then :EFFECTS if it has any.
	// An effect is another flag that it stands for, or OLD>NEW, which changes or drops the operands' role.
	// Those take place in the order in which they stand here.
	flags string
	// operands has a role for each, and ... after the one that repeats. A row that has them takes no subcommand,
	// and lists all its flags that take a value.
	operands string
	input    string // the role of its standard input, if no operand runs in its place; with search, of its directory
	means    string // the command that it is another way to write
	prints   string // all of its output, where that is known; if it has flags, only with one of those
	adds     string // the language to whose dependencies it adds its operands

	oneDash   bool // its long flags have one dash, so none are joined
	fewFlags  bool // any other word that starts with a dash is an operand
	numbered  bool // it is also installed with a version after its name
	runsTools bool // what is no subcommand of its own may be another program
	inShell   bool // what it runs shares the directory and the variables
	remote    bool // the files of what it runs are not ours
}

const (
	searchFlags = "-e|--regexp=text:text> -f|--file=read:text> " +
		"-A|--after-context= -B|--before-context= -C|--context= -m|--max-count= "
	copyFlags = "-r|-R|--recursive -f|--force -t|--target-directory=into:into> -S|--suffix= "
	uvFlags   = "--with= --with-requirements=name --with-editable= -p|--python= --project= --directory=dir " +
		"--package= --extra= --group= --env-file=name --from= --index= -m|--module"
	dockerFlags = "-e|--env= --env-file=name -v|--volume= -p|--publish= -u|--user= -w|--workdir= --name= --mount= " +
		"--network|--net= --entrypoint= --platform= -l|--label= --add-host= --cap-add= --device= --gpus= --pull= " +
		"-m|--memory= --cpus= --restart= -h|--hostname= --pid= --security-opt= --shm-size= " +
		"-d|--detach -i|--interactive -t|--tty"
	pipFlags     = "-r|--requirement=name -e|--editable= -i|--index-url= -U|--upgrade -t|--target= -y|--yes"
	packageFlags = "-g|--global -f|--force -S|--save -D|--save-dev|--dev --all -y|--yes -s|--silent " +
		"--registry= --tag= "
)

var programs = []program{
	// The shell's own, and others that touch no file's text.
	{names: "cd|pushd|chdir|set-location", operands: "cd"},
	{names: "popd", means: "cd -"},
	{names: "echo|write-output|write-host", flags: "-n|-e|-E|-ne|-en", operands: "text+print...", fewFlags: true},
	{names: "printf", flags: "-v= --", operands: "text+format...", fewFlags: true},
	{names: "pwd", prints: "$PWD"},
	{names: "mktemp", operands: "word...", prints: "$TMPDIR/tmp"},
	{names: "read", flags: "-p=text -d= -n= -t= -a=", operands: "variable..."},
	{names: "which|whereis, realpath|readlink", operands: "text+print..."},
	{names: "ls|dir|get-childitem", operands: "name+print..."},
	{names: "test, [, stat, du, df, file, tree, mkdir, basename, dirname, test-path, venv", operands: "name..."},
	{names: "true|:, false, type, hash, man, help, alias, unset, printenv, pgrep, tr", operands: "text..."},
	{names: "kill, pkill, killall", flags: "-9|-kill|-sigkill -s=", operands: "word...", oneDash: true},

	// Wrappers.
	{names: "sh, bash, zsh, dash, ksh, ash, fish", operands: "command", input: "script",
		flags: "-n:command>name -c:command>script -o= -O= --rcfile=name -s:command>"},
	{names: "pwsh|powershell", flags: "-c|-command=line -f|-file=command -executionpolicy=", oneDash: true},
	{names: "cmd", flags: "/c|/C|/k=line"},
	{names: "source|.", operands: "read+command"},
	{names: "eval|invoke-expression|iex", operands: "line", inShell: true},
	{names: "trap", operands: "script"},
	{names: "watch", flags: "-n|--interval=", operands: "line"},
	{names: "concurrently, hyperfine", flags: "-n|--names= -c= -w|--warmup= -r|--runs=", operands: "script..."},
	{names: "su, runuser, nix-shell", flags: "-c|--command|--run=script --=command", input: "script"},
	{names: "script", flags: "-c|--command=script", operands: "name command"},
	{names: "tmux new-session|new, tmux new-window|neww, tmux split-window", flags: "-s= -t= -n= -c=", operands: "line"},
	{names: "tmux send-keys|send", flags: "-t=", operands: "script..."},
	{names: "sudo, doas", operands: "command", input: "script",
		flags: "-u|--user= -g|--group= -h|--host= -p|--prompt= -C= -D|--chdir=dir -l|--list:command>text"},
	{names: "env", flags: "-u|--unset= -C|--chdir=dir -S|--split-string=line", operands: "command"},
	{names: "command, builtin", flags: "-v|-V:command>text+print", operands: "command", inShell: true},
	{names: "exec, nohup, setsid, busybox, caffeinate, unbuffer, chronic, cross-env, corepack, winpty, :::",
		flags: "-a= -t=", operands: "command"},
	{names: "time", flags: "-f|--format= -o|--output=write", operands: "command"},
	{names: "sshpass", flags: "-p= -f=name", operands: "command"},
	{names: "strace, ltrace, xcrun", flags: "-o=write -e= -s= --sdk=", operands: "command"},
	{names: "nice, ionice, stdbuf", flags: "-n|--adjustment= -c= -i= -o= -e=", operands: "command"},
	{names: "timeout|gtimeout, chroot, taskset, gosu, nvm exec, direnv exec", operands: "word command",
		flags: "-s|--signal= -k|--kill-after="},
	{names: "flock", flags: "-w|--timeout= -c|--command=script", operands: "name command"},
	{names: "xvfb-run, dotenv, dotenv run, dotenvx run, op run, doppler run, infisical run", operands: "command",
		flags: "-e|-f|--env-file=name -s= -c|--config= -p|--project= --env="},
	{names: "aws-vault exec, mise exec|x", flags: "--=command"},
	{names: "nix develop|shell", flags: "-c|--command=command"},
	{names: "xargs", operands: "command+fed", flags: "-I|-J=marker -n|--max-args= -P|--max-procs= -L= -d|--delimiter= " +
		"-s= -E= -a|--arg-file=read"},
	{names: "parallel", flags: "-j|--jobs|-P= -n|-N= -I=marker --halt= --delay= --timeout=", operands: "line+fed"},
	{names: "find", operands: "search...", oneDash: true, flags: "-name|-iname=text+filter -path|-ipath=text+within " +
		"-maxdepth=depth -mindepth= -type= !|-not -prune -exec|-execdir|-ok|-okdir=command+fed -fprint=write " +
		"-printf=text -delete:search>search+remove -empty:search>search+vague " +
		"-regex|-iregex|-mtime|-mmin|-newer|-size|-user|-perm=:search>search+vague"},
	{names: "fd|fdfind", flags: "-x|--exec|-X|--exec-batch=command -e= -t=", operands: "text name..."},
	{names: "ssh", operands: "word line", input: "script", remote: true,
		flags: "-i=name -F=name -p= -l= -o= -J= -L= -R= -D= -E= -S= -c="},
	{names: "npx|pnpx|bunx, npm exec|x, pnpm exec|dlx, yarn exec|dlx, bun x", operands: "command",
		flags: "-p|--package= -c|--call=script -y|--yes"},
	{names: "uvx, uv run, uv tool run, pipx run", flags: uvFlags + " --spec=", operands: "command"},
	{names: "poetry run, pipenv run, pdm run, hatch run, rye run, pixi run, bundle exec, composer exec, " +
		"asdf exec, pyenv exec, rbenv exec, fnm exec, volta run", flags: "-e|--environment= --node=", operands: "command"},
	{names: "conda run, mamba run, micromamba run", flags: "-n|--name= -p|--prefix= --cwd=dir", operands: "command"},
	{names: "python|py|pypy", operands: "command", input: "code", numbered: true,
		flags: "-m=command -c=code:command> -W= -X="},
	{names: "node, tsx, ts-node, php", operands: "command", input: "code",
		flags: "-e|--eval|-p|--print=code:command> -r|--require|--import= --env-file=name"},
	{names: "perl, ruby", operands: "command", input: "code",
		flags: "-e|-E=code+edits:command>read... -i:read>read+write -I= -M="},

	// Files.
	{names: "cat|get-content", operands: "read...", input: "print"},
	{names: "tee", flags: "-a|--append", operands: "write...", input: "print+adds"},
	{names: "head, tail", flags: "-n|--lines= -c|--bytes= -f|-F|--follow", operands: "read...", input: "print"},
	{names: "less, more, bat, nl, tac, rev, wc, strings, xxd, od, hexdump, base64, md5sum, sha1sum, sha256sum, shasum, " +
		"cmp, comm, paste, column, fold, zcat, vi|vim|nvim|view, nano", operands: "read..."},
	{names: "uniq", operands: "read write", input: "print"},
	{names: "sort", flags: "-o|--output=write -k= -t=", operands: "read...", input: "print"},
	{names: "cut", flags: "-d= -f= -c= -b=", operands: "read..."},
	{names: "diff", flags: "-x|--exclude= -U=", operands: "read..."},
	{names: "grep|egrep|fgrep|zgrep", operands: "text read...", input: "search",
		flags: searchFlags + "-r|-R|--recursive --include=read --exclude= --exclude-dir="},
	{names: "rg, ag, ack", operands: "text read...", input: "search",
		flags: searchFlags + "-g|--glob|--iglob=read -t|--type= -T= -r|--replace=text --max-depth= --sort= " +
			"--files:text>,read>name"},
	{names: "jq, yq, yq eval|e", operands: "text read...", flags: "--arg= --argjson= -o= -f|--from-file=read:text> " +
		"-i|--inplace:read>read+write"},
	{names: "sed|gsed", operands: "text+edits read...",
		flags: "-e|--expression=text+edits:text> -f|--file=read:text> -i|--in-place:read>read+write"},
	{names: "awk|gawk|mawk", flags: "-F= -v= -f=read:text> -i=:read>read+write", operands: "text+code read..."},
	{names: "cp, install, copy-item", flags: copyFlags + "-m|--mode= -o= -g=", operands: "read... into"},
	{names: "ln", flags: copyFlags, operands: "name... into"},
	{names: "mv|move-item", flags: copyFlags, operands: "remove+tree... into"},
	{names: "scp", flags: "-i=name -P= -o= -F=name", operands: "read... into"},
	{names: "rsync", operands: "read... into",
		flags: "-e|--rsh= --exclude= --include= --exclude-from=name --delete -n|--dry-run:into>name"},
	{names: "rm", flags: "-r|-R|--recursive:remove>remove+tree -f|--force", operands: "remove..."},
	{names: "unlink, rmdir, shred, trash|trash-put, rimraf, del", operands: "remove+tree..."},
	{names: "remove-item", flags: "-recurse|-r -force -path|-literalpath=remove+tree", operands: "remove+tree...",
		oneDash: true},
	{names: "set-content, add-content, out-file", flags: "-path|-filepath=write:write> -value=adds -encoding=",
		operands: "write adds", input: "adds", oneDash: true},
	{names: "touch, truncate, sponge", flags: "-s|--size= -r|--reference=name -d= -t=", operands: "write...",
		input: "adds"},
	{names: "chmod, chown, chgrp", flags: "-R|--recursive -v -f -h --", operands: "word write...", fewFlags: true},
	{names: "ed, dos2unix, unix2dos", operands: "read+write..."},
	{names: "sd", operands: "text text+adds read+write..."},
	{names: "unzip", flags: "-d=write", operands: "read word..."},
	{names: "dd", flags: "if=read of=write", operands: "word..."},
	{names: "tar", operands: "read...",
		flags: "-f|--file=name -C|--directory=dir --exclude= -x|--extract|-t|--list:read>name"},
	{names: "zip", flags: "-x=", operands: "write read..."},
	{names: "gzip, bzip2, xz, gunzip", flags: "-c|--stdout|-k|--keep:remove>read", operands: "remove..."},
	{names: "patch", flags: "-p= -i=read -d=dir --dry-run:write>name,patch>", operands: "write read", input: "patch"},
	{names: "apply_patch|applypatch", operands: "text+patch", input: "patch"},
	{names: "curl", operands: "word...", flags: "-o|--output=write -T|--upload-file=read -X|--request= -H|--header= " +
		"-d|--data|--data-binary|--data-urlencode|--json|-F|--form=upload -u|--user= -k|--insecure -w= -m= -A= -b= " +
		"--cacert|--cert|--key|-K=name"},
	{names: "wget", flags: "-O|--output-document=write -P=write --post-file=read", operands: "word..."},
	{names: "openssl", flags: "-in=read -out|-keyout=write", oneDash: true},
	{names: "ssh-add, ssh-keygen, ssh-copy-id", flags: "-f|-i=name", operands: "name..."},
	{names: "gofmt, goimports, gofumpt, prettier, shfmt, clang-format, eslint, ruff check",
		flags: "-w|--write|-i|--fix:read>read+write -c|--config=name --ignore-pattern|--exclude=", operands: "read..."},
	{names: "black, isort, rustfmt, ruff format", operands: "write...",
		flags: "--check|--check-only|--diff:write>read -l= --exclude|--extend-exclude|--skip="},

	// git and its hosts.
	{names: "git", flags: "-dir|-C=dir -config|-c= --git-dir= --work-tree= --namespace= -m|--message=text --all " +
		"--no-pager|-P --no-optional-locks"},
	{names: "git stash, git remote, git config, git fetch, git help"},
	{names: "git push", operands: "word ref...", flags: "-f|--force --force-with-lease --force-if-includes -d|--delete " +
		"-u|--set-upstream -n|--dry-run -o|--push-option= --repo= --no-verify --tags --all"},
	{names: "git commit", operands: "name...", input: "text", flags: "-n|--no-verify -a|--all -F|--file=read -C= -c= " +
		"--author=text --date= --trailer=text --fixup= --amend --no-edit -s|--signoff -t|--template=name -uno"},
	{names: "git add|stage", flags: "-A|--all -f|--force -u|--update -p|--patch", operands: "name..."},
	{names: "git branch", operands: "word...", flags: "-d|--delete -f|--force -D:--delete,--force -m|--move " +
		"-M:--move,--force -c|--copy -C:--copy,--force -r|--remotes -a|--all"},
	{names: "git tag", flags: "-d|--delete -f|--force", operands: "word..."},
	{names: "git clean", flags: "-f|--force -n|--dry-run:remove>name -e|--exclude=", operands: "remove..."},
	{names: "git reset, git status, git check-ignore", operands: "name..."},
	{names: "git ls-files", operands: "name+print..."},
	{names: "git checkout", operands: "write+guess...",
		flags: "-b=:write>word -B=:write>word -f|--force -m|--merge --:guess>word"},
	{names: "git switch", flags: "-c|--create= -C|--force-create= -f|--force|--discard-changes -m",
		operands: "word..."},
	{names: "git restore", flags: "-s|--source= -S|--staged:write>name -W|--worktree:name>write -m",
		operands: "write..."},
	{names: "git rm", operands: "remove...",
		flags: "-r:remove>remove+tree -f|--force --cached|-n|--dry-run:remove>name"},
	{names: "git mv", operands: "remove+tree... into"},
	{names: "git apply", flags: "-p= --check|--stat:patch>", operands: "read...", input: "patch"},
	{names: "git diff, git show, git blame, git cat-file", operands: "read+ref+guess+tree...",
		flags: "-S|-G=text -L= -C -c -m --stat|--name-only|--name-status|--quiet:read>name"},
	{names: "git log", operands: "name...", flags: "--grep|--author|-S|-G=text -n= -m -p|--patch:name>read+guess+tree"},
	{names: "git grep", flags: searchFlags + "-c", operands: "text read+guess+tree..."},
	{names: "git rebase", flags: "-x|--exec=script -i|--interactive -m|--merge --onto=", operands: "word..."},
	{names: "git merge, git pull, git cherry-pick", flags: "-X= -s= -r|--rebase", operands: "word..."},
	{names: "git submodule foreach", operands: "line"},
	{names: "git bisect run", operands: "command"},
	{names: "git rev-parse", flags: "--show-toplevel", prints: "$TOP"},
	{names: "git worktree", flags: "-f|--force"},
	{names: "gh, glab", input: "text", flags: "-R|--repo= -b|--body|-t|--title|--notes|-S|--search|--message=text " +
		"--body-file=read -X|--method= --raw-field= -q|--jq=text -y|--yes"},

	// Package managers and build tools.
	{names: "npm", flags: packageFlags + "--prefix|-C=dir -w|--workspace= --workspaces --loglevel="},
	{names: "pnpm", flags: packageFlags + "-C|--dir=dir -F|--filter= -r|--recursive -w", runsTools: true},
	{names: "yarn, bun", flags: packageFlags + "--cwd=dir --filter=", runsTools: true},
	{names: "npm install|i|in|add, cnpm install|i, pnpm install|i, pnpm add, yarn install, yarn add, bun install|i, " +
		"bun add|a",
		operands: "package...", adds: "javascript"},
	{names: "npm uninstall|un|remove|rm|r, npm update|up|upgrade, pnpm remove|rm|un|uninstall, yarn remove, " +
		"bun remove|rm, apt install, apt-get install, brew install, dnf install, yum install", operands: "package..."},
	{names: "npm run|run-script, npm ci|clean-install"},
	{names: "npm test|t", means: "npm run test"},
	{names: "npm start", means: "npm run start"},
	{names: "pnpm run", means: "pnpm"},
	{names: "yarn run", means: "yarn"},
	{names: "yarn workspace", operands: "word", means: "yarn"},
	{names: "pip", numbered: true, flags: "--python= --proxy= --cache-dir= --timeout="},
	{names: "pip3", means: "pip"},
	{names: "pip install, uv pip install, uv add, poetry add, pdm add, pipenv install, conda install",
		operands: "package...", flags: pipFlags, adds: "python"},
	{names: "pip uninstall", operands: "package...", flags: pipFlags},
	{names: "uv, poetry", flags: "--directory|-C=dir --project= -q|--quiet"},
	{names: "apt, apt-get, brew, dnf, yum", flags: "-y|--yes -o="},
	{names: "go get", operands: "package...", adds: "go"},
	{names: "cargo add", operands: "package...", adds: "rust"},
	{names: "composer require", operands: "package...", adds: "php"},
	{names: "bundle add", operands: "package...", adds: "ruby"},
	{names: "dotnet add package, dotnet package add", operands: "package...", adds: "csharp"},
	{names: "dart pub add, flutter pub add", operands: "package...", adds: "dart"},
	{names: "go", flags: "-C=dir -run= -o=write", oneDash: true},
	{names: "cargo", flags: "-p|--package= --manifest-path=name -C=dir -Z= --config= -r|--release"},
	{names: "cargo test|t, cargo build|b, cargo check|c, cargo run|r"},
	{names: "make|gmake", flags: "-C|--directory=dir -f|--file=name -n|--dry-run -B|--always-make", operands: "word..."},
	{names: "mvn|mvnw, gradle|gradlew", flags: "-pl= -f= -x= -p=", operands: "word...", oneDash: true},
	{names: "java, javac, gcc, clang, xcodebuild, ffmpeg", oneDash: true},
	{names: "pytest|py.test", flags: "-k=text -m= -c=name -p= -n=", operands: "name..."},

	// Containers, clusters and data.
	{names: "docker, podman", flags: "-H|--host= --context= --config= -f|--force -a|--all -v|--volumes"},
	{names: "docker run, docker exec, podman run, podman exec, docker compose run, docker compose exec",
		flags: dockerFlags, operands: "word command", remote: true},
	{names: "docker container", means: "docker"},
	{names: "docker container prune, docker volume rm|remove"},
	{names: "docker image rm|remove", means: "docker rmi"},
	{names: "docker image push", means: "docker push"},
	{names: "docker build, docker buildx", flags: "-f|--file=name -t|--tag="},
	{names: "docker compose", flags: "-f|--file=name -p|--project-name= --env-file=name --profile= -d|--detach"},
	{names: "docker compose rm", flags: "--force|-f -s|--stop"},
	{names: "docker compose logs, docker logs, kubectl logs", flags: "--follow|-f"},
	{names: "docker-compose", means: "docker compose"},
	{names: "kubectl|oc", flags: "-n|--namespace= --context= --kubeconfig=name -f|--filename=name -l|--selector= " +
		"-o|--output= -c|--container= -A|--all-namespaces --all --force"},
	{names: "kubectl delete namespace|namespaces|ns, kubectl delete pod|pods|po, kubectl delete service|services|svc, " +
		"kubectl delete deployment|deployments|deploy, kubectl delete pvc|persistentvolumeclaim, " +
		"kubectl get secret|secrets, kubectl delete secret|secrets"},
	{names: "kubectl exec", flags: "--=command", remote: true},
	{names: "helm", flags: "-n|--namespace= --kube-context= -f|--values=name --set="},
	{names: "helm uninstall|delete|del|un"},
	{names: "terraform, tofu, terragrunt", flags: "-chdir=dir -var= -var-file=name -target=", oneDash: true},
	{names: "aws", flags: "--profile= --region= --output= --query=text --endpoint-url="},
	{names: "aws s3 cp|sync", operands: "read... into"},
	{names: "gcloud, az", flags: "--project= --subscription= -q|--quiet"},
	{names: "psql, mysql", flags: "-f|--file=read -c|--command|-e|--execute= -h|--host= -U|--username= -d|--dbname="},

	{names: "rulesfs", flags: "--rules= --for|--project=dir --session= -n|--dry-run -h|--help -o|--output=write " +
		"--call|--file=text"},
	{names: "rulesfs add, rulesfs why", operands: "text..."},
}
