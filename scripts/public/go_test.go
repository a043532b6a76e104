package public

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
)

// exportedPackages reads packages from the compiler's export data.
func exportedPackages(t *testing.T, paths ...string) (packages []*types.Package) {
	files := map[string]string{}
	for line := range strings.Lines(goTool(t, append([]string{"list", "-export", "-f", "{{.ImportPath}} {{.Export}}"}, paths...)...)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		files[path] = file
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(files[path]) })
	for _, path := range paths {
		pkg, err := compiled.Import(path)
		must(t, err)
		packages = append(packages, pkg)
	}
	return packages
}

// publicNames gives each type the name that its users know, wherever an alias says that it is declared.
type publicNames map[types.Type]string

func goFacts(packages ...*types.Package) (facts []string) {
	var objects []types.Object
	names := publicNames{}
	for _, pkg := range packages {
		for _, name := range slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool { return !token.IsExported(name) }) {
			object := pkg.Scope().Lookup(name)
			objects = append(objects, object)
			if declared, ok := object.(*types.TypeName); ok {
				if target := types.Unalias(declared.Type()); names[target] == "" || !declared.IsAlias() {
					names[target] = pkg.Name() + "." + name
				}
			}
		}
	}
	for _, object := range objects {
		name := object.Pkg().Name() + "." + object.Name()
		switch object := object.(type) {
		case *types.Const:
			facts = append(facts, fmt.Sprintf("go const %s %s = %s", name, names.spell(object.Type()), object.Val().ExactString()))
		case *types.Var:
			facts = append(facts, "go var "+name+" "+names.spell(object.Type()))
		case *types.Func:
			facts = append(facts, "go func "+name+names.signature(object.Signature()))
		case *types.TypeName:
			facts = append(facts, names.describeType(name, object.Type())...)
		}
	}
	return facts
}

func (names publicNames) describeType(name string, typ types.Type) (facts []string) {
	kind := names.spell(typ.Underlying())
	if _, isStruct := typ.Underlying().(*types.Struct); isStruct {
		kind = "struct"
	}
	facts = append(facts, "go type "+name+" "+kind)
	for _, field := range fieldNames(typ, map[types.Type]bool{}) {
		if found, ok := types.LookupSelection(typ, true, nil, field); ok && found.Kind() == types.FieldVal {
			facts = append(facts, "go field "+name+"."+field+" "+names.spell(found.Type()))
		}
	}
	for receiver, of := range map[string]types.Type{name: typ, "*" + name: types.NewPointer(typ)} {
		for method := range types.NewMethodSet(of).Methods() {
			if f := method.Obj().(*types.Func); f.Exported() {
				facts = append(facts, "go method ("+receiver+")."+f.Name()+names.signature(f.Signature()))
			}
		}
	}
	return facts
}

// fieldNames includes the exported fields of embedded structs.
func fieldNames(typ types.Type, seen map[types.Type]bool) (found []string) {
	if pointer, ok := typ.Underlying().(*types.Pointer); ok {
		typ = pointer.Elem()
	}
	fields, ok := typ.Underlying().(*types.Struct)
	if !ok || seen[fields] {
		return nil
	}
	seen[fields] = true
	for field := range fields.Fields() {
		if field.Exported() {
			found = append(found, field.Name())
		}
		if field.Embedded() {
			found = append(found, fieldNames(field.Type(), seen)...)
		}
	}
	return found
}

// spell writes a type without what its users cannot tell apart: aliases and the names of parameters.
func (names publicNames) spell(typ types.Type) string {
	switch typ := types.Unalias(typ).(type) {
	case *types.Pointer:
		return "*" + names.spell(typ.Elem())
	case *types.Slice:
		return "[]" + names.spell(typ.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", typ.Len(), names.spell(typ.Elem()))
	case *types.Map:
		return "map[" + names.spell(typ.Key()) + "]" + names.spell(typ.Elem())
	case *types.Chan:
		return map[types.ChanDir]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[typ.Dir()] + names.spell(typ.Elem())
	case *types.Signature:
		return "func" + names.signature(typ)
	case *types.Interface:
		var methods []string
		for method := range typ.Methods() {
			methods = append(methods, method.Name()+names.signature(method.Signature()))
		}
		return "interface{" + strings.Join(methods, "; ") + "}"
	case *types.Named:
		if name, isPublic := names[typ]; isPublic {
			return name
		}
		if typ.TypeArgs().Len() > 0 {
			return typ.Obj().Pkg().Path() + "." + typ.Obj().Name() + "[" + names.list(slices.Collect(typ.TypeArgs().Types())) + "]"
		}
	}
	return types.Unalias(typ).String()
}

func (names publicNames) signature(s *types.Signature) string {
	spell := func(tuple *types.Tuple) string {
		var all []types.Type
		for variable := range tuple.Variables() {
			all = append(all, variable.Type())
		}
		return names.list(all)
	}
	text := "(" + spell(s.Params())
	if s.Variadic() {
		text += "..."
	}
	if s.Results().Len() == 0 {
		return text + ")"
	}
	return text + ") (" + spell(s.Results()) + ")"
}

func (names publicNames) list(all []types.Type) string {
	var spelt []string
	for _, typ := range all {
		spelt = append(spelt, names.spell(typ))
	}
	return strings.Join(spelt, ", ")
}

func TestOnlyABreakCounts(t *testing.T) {
	const released = `package p
		const Max = 1
		type T struct{ A int }
		func (T) M(n int) {}
		func Open(each func(name string)) *T { return nil }`
	factsOf := func(text string) []string {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "p.go", text, 0)
		must(t, err)
		pkg, err := new(types.Config).Check("p", files, []*ast.File{file}, nil)
		must(t, err)
		return goFacts(pkg)
	}
	for _, c := range []struct {
		breaks bool
		edits  []string
	}{
		{false, []string{"n int", "count int", "name string", "string"}},
		{false, []string{"A int", "B bool; A int", "const", "var New int; const"}},
		{false, []string{"type T", "type T = inner; type inner", "(T)", "(inner)", "*T", "*inner"}},
		{false, []string{"type T", "type T struct{ inner }; type inner", "(T)", "(inner)"}},
		{true, []string{"Max = 1", "Max = 2"}},
		{true, []string{"A int", "A int64"}},
		{true, []string{"A int", "a int"}},
		{true, []string{"(T)", "(*T)"}},
		{true, []string{"n int", "n ...int"}},
		{true, []string{"name string", "name []byte"}},
		{true, []string{"Open", "open"}},
	} {
		if lost := broken(factsOf(released), factsOf(strings.NewReplacer(c.edits...).Replace(released))); len(lost) > 0 != c.breaks {
			t.Errorf("%q breaks %q", c.edits, lost)
		}
	}
}
