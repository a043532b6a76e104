package main

// For import.go, until it has cmd.Flags().Func(name, usage, nonEmpty(&value)).

type checked struct {
	value *string
	check func(string) error
}

func (f checked) String() string { return *f.value }
func (f checked) Type() string   { return "string" }

func (f checked) Set(value string) error {
	*f.value = value
	return f.check(value)
}

func notEmpty(value string) error { return nonEmpty(&value)(value) }
