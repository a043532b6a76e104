package rule

import (
	"fmt"
	"strings"
	"testing"
)

func TestUsesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"flask": "[[flask]]", "[Flask, django]": "[[flask] [django]]", "\n  - flask\n  - django": "[[flask] [django]]",
		"flask，django": "[[flask] [django]]", "【flask、django】": "[[flask] [django]]", "“flask” # why": "[[flask]]",
		"flask or django": "[[flask] [django]]", "flask django": "[[flaskdjango] [flask] [django]]",
		"React Native": "[[reactnative]]", "[Next.js, nextjs, next, Next 15]": "[[next] [next] [next] [next]]",
		"[tailwindcss, flask>=3]": "[[tailwind] [flask]]", "[C++, C#, .NET, golang]": "[[cpp] [csharp] [dotnet] [go]]",
		"[@angular/core]": "[[angularcore]]", "next + supabase": "[[next supabase]]", "c++ + qt": "[[cpp qt]]",
		"微信小程序": "[[wechatminiprogram]]", "[d3, auth0, web3]": "[[d3] [auth0] [web3]]", "[]": "", "": "",
		"[Go 1.22, Next.js v15, Next 15.x]": "[[go] [next] [next]]", "gin and next": "[[gin next]]",
		"all": "unread", "Use this for every service we run": "unread",
		"{flask: 3}": "unread", "前端项目": "unread", "'*'": "unread", "[flask, '!django']": "unread", "flask +": "unread",
		"[" + strings.Repeat("a,", maxUses) + "a]": "unread",
	} {
		r, got := Parse("a.md", "---\nuses: "+typed+"\n---\ntext"), ""
		if r.Uses != nil {
			got = fmt.Sprint(r.Uses.Needs())
		} else if strings.Contains(fmt.Sprint(r.Warnings), "so it applies everywhere") {
			got = "unread"
		}
		if got != want {
			t.Errorf("uses: %s gives %s, not %s; %v", typed, got, want, r.Warnings)
		}
	}
}

func TestEachTechnologyIsShownByAKey(t *testing.T) {
	for key := range knownTechnologies().shownBy {
		if Key(key) != key {
			t.Errorf("%s should be written %s", key, Key(key))
		}
	}
}
