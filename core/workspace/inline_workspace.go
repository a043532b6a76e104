package workspace

// Checkouts remembers CheckoutOf, for a caller that asks about many files.
type Checkouts map[string]Checkout

// Of returns the Checkout that a resolved directory lies in.
func (c Checkouts) Of(dir string) Checkout {
	if _, known := c[dir]; !known {
		c[dir] = CheckoutOf(dir)
	}
	return c[dir]
}
