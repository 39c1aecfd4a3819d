import Testing

@testable import ShrikeAnalysis

struct WordIndexTests {
  @Test(arguments: [
    ("password", ["userPassword", "PASSWORD_2", "novaSenha", "contraseña", "txtMatKhau"]),
    ("url", ["OAuth2TokenURLString"]), ("pass", []),
  ])
  func itFindsAWordInAnyCaseAndLanguage(word: String, expected: [String]) throws {
    let text =
      "probe(userPassword, PASSWORD_2, passwordless, novaSenha, contraseña, txtMatKhau, OAuth2TokenURLString, curl)"
    let names = try Fixture.ask(text) { code in
      code.program.mentions.occurrences(withAnyOf: [word]).map(code.program.name)
    }
    #expect(names == expected)
  }
}
