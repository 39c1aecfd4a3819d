import ShrikeEngine
import Testing

struct ScaffoldingTests {
  func erased(_ text: String) -> String { String(decoding: Scaffolding.erased(in: Array(text.utf8)), as: UTF8.self) }

  @Test(arguments: ["#Preview {", "#Preview(\"Dark\") {", "struct Home_Previews: PreviewProvider {"])
  func aPreviewIsEmptiedAndEveryOtherByteKeepsItsPlace(opening: String) {
    let text = "\(opening)\n  A { \"}\" }\n}\nlet b = 1\n"
    #expect(erased(text) == "\(opening)\n           \n}\nlet b = 1\n")
  }

  @Test(arguments: [
    ("// Generated using Sourcery", "StoreMock", true), ("// Generated using Sourcery", "Store", false),
    ("// Written for the demo mode", "StoreMock", false),
  ])
  func onlyAGeneratedMockIsEmptied(header: String, name: String, isEmptied: Bool) {
    let text = "\(header)\nopen class \(name): Storing {\n  var a = 1\n}\n"
    #expect(erased(text).contains("var a") != isEmptied)
  }

  @Test(arguments: [
    "#Preview { A() }\nfunc b() {\n  c()\n}\n",
    "#Preview {\n  A() }\n  func b() {\n    c()\n}\n",
    "#Preview {\n  A()\n",
    "/*\n#Preview {\n*/ func b() {\n  c()\n}\n",
    "let a = \"\"\"\n#Preview {\n  A()\n}\n\"\"\"\n",
    "struct A: PreviewProviderType {\n  let a = 1\n}\n",
    "struct A<B: PreviewProvider, C>: View {\n  let a = 1\n}\n",
    "struct PreviewCache {\n  let a = 1\n}\n",
    "struct A: View { // not a: PreviewProvider {\n  let a = 1\n}\n",
  ])
  func codeThatMayShipIsLeftAlone(text: String) {
    #expect(erased(text) == text)
  }
}
