package main

import (
	"github.com/spf13/cobra"

	"rulesfs/cmd/rulesfs/internal/ops"
)

const aboutNames = `A NAME is a rule's full name (python/django.md), its path in the mount (p3/go.md), or a
bare name or stem that only one rule has (django).`

// targetFlags say whose rules a command's names stand for.
func targetFlags(cmd *cobra.Command, target *ops.Target, does string) {
	projectFlag(cmd, target, does+" of the trusted project that `DIR` is in")
	sessionFlag(cmd, target, does+" of session `ID`")
}
