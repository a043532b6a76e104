package rule

// InTier is WithTier.
//
//go:fix inline
func InTier(raw string, tier Tier) (string, error) { return WithTier(raw, tier) }
