# A Go repository and a React one. scripts/test-install.sh uses this too.
mkdir -p ~/code/api/.git ~/code/web/.git ~/code/web/src
touch ~/code/api/main.go ~/code/web/src/App.tsx
