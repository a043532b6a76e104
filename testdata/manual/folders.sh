mkdir -p ~/Downloads/python
for name in README style django; do echo "On $name." >~/Downloads/python/$name.md; done
