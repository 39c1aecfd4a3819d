final class Field {
  var content: String
  init(_ content: String) { self.content = content }
}

func importEntry(title: String, site: String, notes: String, password: String) -> [Field] {
  [Field(title), Field(site), Field(notes), Field(password)]
}

func describe(heading: Field) {
  print(heading.content)
}
