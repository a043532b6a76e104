mkdir -p ~/code/api/.git
printf '%s\n' --- 'globs: **/*.kt, !build/**' --- 'Prefer val to var.' >~/rules/p2/kotlin.md
