import Foundation
import ShrikeProject
import Testing

struct PropertyListTests {
  /// Written by Python's plistlib.
  static let binary = Array(
    Data(
      base64Encoded: """
        YnBsaXN0MDDWAQIDBAUGBwgJCgsMXxAUVUlGaWxlU2hhcmluZ0VuYWJsZWRUTmFtZVVDb3VudFVSYXRpb1NLZXlUTGlzdAlnAEMA
        YQBmAOkAINg93gAT/////////tQjP+AAAAAAAABCAQKiDQ5fEBRhIGxvbmcgZW5vdWdoIHN0cmluZwgIFSwxNz1BRkdWX2hrboUA
        AAAAAAABAQAAAAAAAAAPAAAAAAAAAAAAAAAAAAAAhg==
        """, options: .ignoreUnknownCharacters)!)

  static let xml = """
    <?xml version="1.0" encoding="UTF-8"?>
    <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
    <plist version="1.0"><dict>
      <!-- <key>Hidden</key><true/> -->
      <key>UIFileSharingEnabled</key> <true />
      <key>Name</key><string>Caf&#xE9;<![CDATA[ 😀]]></string>
      <key>Count</key><integer>-300</integer><key>Ratio</key><real>0.5</real>
      <key>Key</key><data> AQI= </data>
      <key>List</key><array><string>a long enough string</string><false></false></array>
    </dict></plist>
    """

  func read(_ text: String) throws -> PropertyList { try PropertyList(path: "A.plist", file: Array(text.utf8)) }

  func describe(_ value: PropertyValue) -> String {
    switch value.content {
    case .string(let text): text
    case .bool(let flag): "\(flag)"
    case .number(let number): "\(number)"
    case .data(let bytes): "\(bytes)"
    case .array(let elements): "(" + elements.map(describe).joined(separator: ",") + ")"
    case .dictionary(let entries): "{" + entries.map { "\($0.key)=\(describe($0.value))" }.joined(separator: ";") + "}"
    }
  }

  @Test(arguments: [binary, Array(xml.utf8), Array(xml.data(using: .utf16)!)])
  func readsEveryKindOfValue(file: [UInt8]) throws {
    #expect(
      try describe(PropertyList(path: "A.plist", file: file).root)
        == "{UIFileSharingEnabled=true;Name=Café 😀;Count=-300.0;Ratio=0.5;Key=[1, 2];List=(a long enough string,false)}"
    )
  }

  @Test func readsOpenStep() throws {
    let list = try read("// note\n{ A = YES; \"B c\" = (x/* y */, \"\\U00e9\\\"\",); D = <01 ff>; E = {}; }")
    #expect(describe(list.root) == "{A=YES;B c=(x,é\");D=[1, 255];E={}}")
    #expect(list.root.entries.map(\.value.isTrue) == [true, false, false, false])
  }

  @Test(arguments: [plist("<key>Token</key>\n<string>abc</string>"), "{\n\n\"Token\" =\nabc; }"])
  func spansCoverTheKeyAndTheValue(file: String) throws {
    let entry = try #require(read(file)["Token"])
    let text = SourceText(Array(file.utf8))
    #expect(
      [entry.keySpan, entry.value.span].map { "\(text.line(at: $0.start)) \(text.text(of: $0))" } == [
        "3 Token", "4 abc",
      ])
  }

  @Test(arguments: [
    ("#ifdef DEBUG", false), ("#if DEBUG", false), ("#if defined(DEBUG) && BETA", false),
    ("#if DEBUG == 1 // x", false),
    ("#if 0", false), ("#ifndef DEBUG\n#else", false), ("#if DEBUG\n#if A\n#else\n#endif", false),
    ("#ifndef DEBUG", true), ("#if !DEBUG", true), ("#if DEBUG || BETA", true), ("  #  ifdef BETA", true),
    ("#ifdef BETA\n#else", true), ("#if DEBUG\n#elif BETA", true), ("#if !(DEBUG && BETA)", true),
  ])
  func keepsWhatAReleaseBuildMayHave(directives: String, isKept: Bool) throws {
    let list = try read(plist("\(directives)\n<key>A</key><true/>\n#endif\n<key>B</key><true/>"))
    #expect(Set(list.root.entries.map(\.key)) == (isKept ? ["A", "B"] : ["B"]))
  }

  @Test(arguments: [("true", "false"), ("false", "true")])
  func aSwitchThatIsOnInEitherArmIsOn(first: String, second: String) throws {
    let list = try read(
      plist("<key>A</key><dict><key>B</key>\n#if X\n<\(first)/>\n#else\n<\(second)/>\n#endif\n</dict>"))
    #expect(list["A"]?.value["B"]?.value.isTrue == true)
  }

  @Test func declaredEntitiesAreNotExpanded() throws {
    let list = try read(
      "<!DOCTYPE plist [<!ENTITY a \"&b;&b;\"><!ENTITY b SYSTEM \"x\">]><plist><string>&a;&lt;</string></plist>")
    #expect(list.root.string == "&a;<")
  }

  @Test(arguments: [
    (plist("<key>A</key>"), "4: a value is expected"), (plist("<true/>"), "3: a value has no key"),
    (plist("<key>A</key><string>x"), "3: <string> is not closed"), ("<plist><dict>", "1: the file ends too early"),
    ("{ A = b\n C = d; }", "1: ';' is expected"), ("{\nA = \"b; }", "2: a string is never closed"),
    ("", "1: the file is empty"), ("bplist00", "1: the binary list is damaged"),
    (String(repeating: "<array>", count: 10_000), "1: nested deeper than the limit of 64"),
    (String(repeating: "(", count: 10_000), "1: nested deeper than the limit of 64"),
  ])
  func aBrokenListIsNamedWithItsLine(file: String, expected: String) throws {
    let workspace = try load(["Info.plist": file, "A.swift": ""])
    #expect(
      workspace.problems.map { "\($0.path):\($0.line ?? 0): \($0.reason)" } == ["Info.plist:\(expected); skipped"])
    #expect(workspace.sources == ["A.swift"])
  }

  @Test func aBinaryListThatHoldsItselfIsRefused() {
    let trailer: [UInt8] = [0, 0, 0, 0, 0, 0, 1, 1] + [1, 0, 10].flatMap { [0, 0, 0, 0, 0, 0, 0, $0] }
    let error = #expect(throws: ReadError.self) {
      try PropertyList(path: "A.plist", file: Array("bplist00".utf8) + [0xA1, 0, 8] + trailer)
    }
    #expect(error?.reason == "nested deeper than the limit of 64")
  }

  @Test(arguments: [binary, Array(xml.utf8)])
  func aListThatIsCutShortIsRefused(file: [UInt8]) {
    let lengths = (8..<file.count - 20).filter { (try? PropertyList(path: "", file: Array(file[..<$0]))) != nil }
    #expect(lengths == [])
  }

  @Test func findsTheOutletsOfTextFields() throws {
    let files = [
      "Main.storyboard": """
      <document><viewController id="1" customClass='Login'><view><subviews>
      <textField id="a" placeholder="a > b"><connections><outlet property="delegate" destination="1"/></connections></textField>
      <textField id="b" customClass="Field"><textInputTraits secureTextEntry="YES"/></textField><label id="c"/>
      </subviews></view><connections>
      <outlet property="pin" destination="a"/><outlet property="password" destination="b"/><outlet property="title" destination="c"/>
      </connections></viewController></document>
      """
    ]
    let outlets = try load(files).project.outlets.map {
      "\($0.className).\($0.property) \($0.isSecureTextEntry) \($0.fieldClassName ?? "-") \($0.span.place(in: files))"
    }
    #expect(outlets == ["Login.pin false - Main.storyboard:2", "Login.password true Field Main.storyboard:3"])
  }
}
