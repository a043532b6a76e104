package importer

import (
	"path"
	"strings"
	"testing"

	"rulesfs/core/rule"
)

func TestWhatARuleIsAbout(t *testing.T) {
	const python = "---\nglobs: '*.py'\n---\n"
	cases := []struct{ file, text, want string }{
		{"flask.mdc", "Use blueprints.", "flask"},
		{"next-js.mdc", "Prefer server components.", "next-js"},
		{"02-go-best-practices.instructions.md", "Wrap errors.", "go"},
		{"peewee.mdc", python + "# Peewee\nKeep models thin.", "peewee"},
		{"requests.md", "Set a timeout on requests.\n```python\nimport requests\n```", "requests"},
		{"pandas.md", "How to use the pandas library. Chain pandas calls.", "pandas"},
		{"mypy.md", "# mypy Best Practices\nBe strict.", "mypy"},
		{"react-native.md", "Use FlatList.", "react-native"},
		{"react-hooks.md", "# React Hooks\nCall hooks at the top.", "react"},
		{"nextjs-supabase.md", "Sign in with Supabase on the server.", "nextjs + supabase"},
		{"python-ssrf.md", "Guard against SSRF.", "python"},
		{"dotnet/linq.md", "Prefer LINQ to loops, and keep LINQ short.\n```csharp\nusing System.Linq;\n```", "dotnet"},
		{"python/testing.md", "One assertion to a test.", "python"},
		{"frontend/vue/style.md", "Two spaces.", "vue"},
		{"typescript/style.md", "# TypeScript/JavaScript style\nNo var.", "typescript, javascript"},
		{"backend.md", "# Django 后端规范\n视图保持简单。", "django"},
		{"后端/SpringBoot开发规范.md", "分层。", "springboot"},
		{"微信小程序开发规范.md", "分包加载。", "微信小程序"},
		{"任务.md", "# Celery 任务规范\n使用 Celery 时，Celery 任务必须幂等。用 `celery worker` 启动。", "celery"},
		{"django-signals.md", "Avoid Django Signals for business logic.", "django"},
		{"python-pathlib.md", "`from pathlib import Path`", "python"},
		{"helm-chart.md", "Version each Helm Chart. Lint the Helm Chart.", "helm"},
		{"react-zustand.md", "# Zustand\nOne store for each feature.", "react + zustand"},
		{"aws-lambda.md", "Keep each AWS Lambda small.", "aws-lambda"},
		{"kysely.md", "Build queries with Kysely.", "kysely"},
		{"状态管理.md", "# Pinia 规范\n一个模块一个 store。", "pinia"},
		{"bash.md", "---\nglobs: '*.sh'\n---\nQuote variables.", "bash"},

		{"prefer-pnpm.md", "Use pnpm.", ""},
		{"use-uv.md", "Never pip.", ""},
		{"样式.md", "# 禁止使用 Tailwind", ""},
		{"history.md", "# Angular 提交规范", ""},
		{"sql-injection.md", "Bind parameters in SQL, in any language.", ""},
		{"Shell命令安全.md", "执行 Shell 命令前先确认。", ""},
		{"C端文案.md", "面向 C 端用户。", ""},
		{"spring-cleaning.md", "# Spring Cleaning\nDelete dead code.", ""},
		{"react-to-incidents.md", "Page someone.", ""},
		{"retry.md", "# Retry\n```go\nimport \"example.com/internal/retry\"\n```", ""},
		{"dates.md", "Use a dates library for dates.", ""},
		{"hotfix.md", "# Hotfix 流程", ""},
		{"decorators.md", python + "# Decorators\nKeep the signature.", ""},
		{"testing.md", python + "# Testing\nWrite tests first, as with Jest or pytest.\n```python\nimport pytest\n```", ""},
		{"clean-code.mdc", "# Clean Code\nFollow Clean Code and write Clean Code.", ""},
		{"error-handling.md", python + "# Error Handling\nRaise early.", ""},
		{"logging.md", python + "```python\nimport logging\n```", ""},
		{"git.md", "Rebase before you merge in Git.", ""},
		{"python/git.md", "Rebase before you merge.", ""},
		{"solid.md", "Follow the SOLID principles.", ""},
		{"next-steps.md", "Say what comes next.", ""},
		{"go-live-checklist.md", "Before you go live, back up.", ""},
		{"memory-bank.md", "Keep the Memory Bank current. Read the Memory Bank first.", ""},
		{"riper.md", "Work in the RIPER modes, and name the RIPER mode.", ""},
		{"other/文档规范.md", "# 文档规范\n用 Markdown 写 README 和 API 文档。", ""},
		{"security.md", "---\ndescription: Security for Django, Rails and others\n---\n# Security\nValidate input.", ""},
	}
	subjects := make([]subject, len(cases))
	for i, c := range cases {
		subjects[i] = newSubject(path.Dir(c.file), path.Base(c.file), rule.Parse(path.Base(c.file), c.text))
	}
	readAll(subjects)
	for i, c := range cases {
		alone := []subject{subjects[i]}
		readAll(alone)
		for _, s := range []subject{subjects[i], alone[0]} {
			if got := strings.Join(s.uses(), ", "); got != c.want {
				t.Errorf("%s is about %q, not %q", c.file, got, c.want)
			}
		}
	}
}
