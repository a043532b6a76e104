package panel

import (
	"crypto/sha256"
	"errors"
	"fmt"
)

// A preview is all that trusting a project would let in.
type preview struct {
	Digest string        `json:"digest"`
	Files  []previewFile `json:"files"`
	root   string
}

type previewFile struct {
	Name    string `json:"name"`
	Text    string `json:"text"`
	Problem string `json:"problem,omitempty"`
}

func (c call) preview() (preview, error) {
	project, err := c.rules.Untrusted(c.target)
	if err != nil {
		return preview{}, err
	}
	files, err := c.rules.Store().ProjectFiles(project)
	p := preview{Files: []previewFile{}, root: project.Root}
	for _, f := range files {
		file := previewFile{Name: f.Name, Text: f.Text}
		if f.Err != nil {
			file.Problem = f.Err.Error()
		}
		p.Files = append(p.Files, file)
	}
	p.Digest = fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", p)))
	return p, err
}

func (c call) untrusted() (any, error) { return c.preview() }

func (c call) trust() (any, error) {
	p, err := c.preview()
	if err == nil && p.Digest != c.Digest {
		err = errors.New("the project's rules have changed since they were shown; read them again")
	}
	if err == nil {
		_, err = c.rules.Trust(p.root)
	}
	return object{}, err
}
