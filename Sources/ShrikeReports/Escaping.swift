extension String {
  /// The text with the characters that mean something in XML and HTML replaced by references.
  var escapingMarkup: String {
    replacingScalars(["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&#39;"])
  }

  /// Replaces scalars, not characters: a quote followed by a combining accent is still a quote to the reader.
  func replacingScalars(_ replacements: [Unicode.Scalar: String]) -> String {
    unicodeScalars.reduce(into: "") { output, scalar in output += replacements[scalar] ?? String(scalar) }
  }
}
