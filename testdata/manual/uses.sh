mkdir -p ~/code/api/.git
touch ~/code/api/app.py
printf '%s\n' '[project]' 'dependencies = ["flask"]' '[dependency-groups]' 'dev = ["pytest"]' >~/code/api/pyproject.toml
for name in django flask pytest python; do
  printf '%s\n' --- "uses: [$name]" --- 'Follow its conventions.' >~/rules/p2/$name.md
done
