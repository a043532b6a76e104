mkdir -p ~/code/api/.git ~/Downloads/pack/{base,demo,languages}
touch ~/code/api/main.go
cd ~/Downloads/pack || exit
echo 'Keep it simple.' >base/core.md
echo 'This is a shop.' >demo/shop.md
printf '%s\n' --- 'globs: *.go' --- 'Wrap errors.' >languages/go.md
printf '%s\n' --- 'globs: *.py' --- 'Use type hints.' >languages/python.md
