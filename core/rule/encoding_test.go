package rule

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func bothOrders(text string) []string {
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	return []string{utf16(text), big}
}

func TestUTF8AfterUTF16IsNeverOtherCharacters(t *testing.T) {
	for before, isClear := range map[string]bool{
		"Be brief.\n": true, "Be brief.": true, "用中文回答。\n": true, "用中文回答。": true, "不要删除数据": false, "见 README": false,
	} {
		for _, more := range []string{
			"Never force-push.\n", "Never force-push!\n", "NEVER\n", "ok\n", "Ask.\r\n", "Never push it.", "Never push it",
			"不要强推。\n", "不要强制推送\n", "不要强推", "用 uv\n", "Не спеши\n", "One.\nTwo.\n\n",
		} {
			for _, raw := range bothOrders(before) {
				want := strings.ReplaceAll(before+more, "\r", "")
				if got, err := Text(raw + more); isClear && (err != nil || got != want) || !isClear && !errors.Is(err, errMixed) {
					t.Errorf("%q + %q gave %q, %v", raw, more, got, err)
				}
				if got := Append(raw, more); got != before+more {
					t.Errorf("appending %q to %q gave %q", more, raw, got)
				}
			}
		}
	}
}

func TestUTF8OnALineOfItsOwnInUTF16IsNeverOtherCharacters(t *testing.T) {
	for _, before := range []string{"Be brief.\r\n", "用中文回答。\n"} {
		for _, raw := range bothOrders(before) {
			for _, more := range []string{"Don’t push — ever.", "Use “pnpm” only.", "NEVER PUSH TO MAIN", "Use 2 spaces", "用 pnpm", "API 用 v2"} {
				if got, err := Text(raw + more); err != nil || got != strings.ReplaceAll(before, "\r", "")+more {
					t.Errorf("%q + %q gave %q, %v", raw, more, got, err)
				}
			}
			for _, between := range []string{"Never force-push.\n", "Never push it.\n", "不要强推。\n"} {
				if got, err := Text(raw + between + raw[2:]); !errors.Is(err, errMixed) {
					t.Errorf("%q round %q gave %q, %v", raw, between, got, err)
				}
			}
		}
	}
}

func TestUTF16IsTakenForNothingElseWhereverItEnds(t *testing.T) {
	const text = "整条数据不要删除，晚上\n晚上再传来。数据映射以上、向上；Linux 上\n《规则》请选运行进过，あいうえおかきくけこ 한국어로 답하세요 " +
		"ਪੰਜਾਬੀ ਵਿੱਚ ગુજરાતી हिन्दी മലയാളം Русский ไทย “quoted” … 😀"
	for end := range text {
		for _, raw := range bothOrders("#" + text[:end]) {
			if got, err := Text(raw); err != nil || got != "#"+text[:end] {
				t.Errorf("%q gave %q, %v", text[:end], got, err)
			}
		}
	}
	raw := utf16("One.\n")
	if got, _ := Text(Append(raw, utf16("Two.\n")[2:])); got != "One.\nTwo.\n" {
		t.Errorf("UTF-16 after UTF-16 gave %q", got)
	}
}
