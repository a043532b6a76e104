mkdir -p ~/code/api/.git ~/code/web/.git
echo 'Never force-push.' >~/rules/p0/git.md
echo 'Run the tests.' >~/rules/p2/tests.md
