package message

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"regexp/syntax"
	"strings"
	"syscall"
)

// Is returns an error that reads as says does, and matches the kind alone.
func Is(kind, says error) error { return kindError{kind, says} }

// Invalid is Is for bad input.
func Invalid(says error) error { return Is(fs.ErrInvalid, says) }

type kindError struct{ kind, says error }

func (e kindError) Error() string        { return e.says.Error() }
func (e kindError) In(l Language) string { return l.Word(e.says) }
func (e kindError) Unwrap() error        { return e.kind }

// Cause strips the operation and path from an os error, for a message that names the file itself.
// One that is only the kind of an Is has better words already, which stay.
func Cause(err error) error {
	worded, _ := errors.AsType[kindError](err)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && !errors.Is(worded, pathErr) {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok && !errors.Is(worded, linkErr) {
		return linkErr.Err
	}
	return err
}

// Word words any error, and nil as "". What neither rulesfs nor this file knows keeps its own text.
func (l Language) Word(err error) string {
	if err == nil {
		return ""
	}
	if l != Chinese {
		return err.Error()
	}
	switch err := err.(type) { //nolint:errorlint // each layer has words of its own
	case interface{ In(Language) string }:
		return err.In(l)
	case *fs.PathError:
		return About.With(err.Path, err.Err).In(l)
	case *os.LinkError:
		return About.With(err.New, err.Err).In(l)
	case *syntax.Error:
		return badRegexp.With(err.Expr).In(l)
	case interface{ Unwrap() error }:
		return l.wordCauses(err.(error), err.Unwrap())
	case interface{ Unwrap() []error }:
		return l.wordCauses(err.(error), err.Unwrap()...)
	}
	for _, known := range systemErrors {
		if errors.Is(err, known.err) {
			return known.chinese
		}
	}
	return err.Error()
}

// wordCauses words the errors inside one that joins or wraps them.
func (l Language) wordCauses(err error, causes ...error) string {
	text := err.Error()
	for _, cause := range causes {
		text = strings.Replace(text, English.Word(cause), l.Word(cause), 1)
	}
	return text
}

var badRegexp = Kind{"`%s` is no regular expression", "正则表达式 `%s` 有误"}

// systemErrors has the narrow ones first: ENOTEMPTY is an ErrExist too.
var systemErrors = []struct {
	err     error
	chinese string
}{
	{syscall.ENOSPC, "磁盘空间不足"},
	{syscall.EDQUOT, "超出了磁盘配额"},
	{syscall.EROFS, "文件系统是只读的"},
	{syscall.EIO, "磁盘读写出错"},
	{syscall.EFBIG, "文件太大"},
	{syscall.ENAMETOOLONG, "文件名太长"},
	{syscall.ENOTDIR, "不是目录"},
	{syscall.EISDIR, "是一个目录"},
	{syscall.ENOTEMPTY, "目录不为空"},
	{syscall.ELOOP, "符号链接层数太多"},
	{syscall.EXDEV, "不在同一个文件系统上"},
	{syscall.EBUSY, "正被占用"},
	{syscall.EMFILE, "打开的文件太多"},
	{syscall.ENOTCONN, "挂载已断开"},
	{syscall.ESTALE, "文件句柄已失效"},
	{syscall.EINVAL, "参数无效"},
	{fs.ErrInvalid, "参数无效"},
	{fs.ErrPermission, "没有权限"},
	{fs.ErrNotExist, "文件或目录不存在"},
	{fs.ErrExist, "文件已存在"},
	{os.ErrDeadlineExceeded, "等待超时"},
	{context.DeadlineExceeded, "等待超时"},
}
