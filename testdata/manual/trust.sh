mkdir -p ~/code/api/.git ~/code/api/.dsh/rules
echo 'Run the tests before you commit.' >~/code/api/.dsh/rules/tests.md
