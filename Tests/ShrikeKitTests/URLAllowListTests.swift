import Foundation
import ShrikeKit
import Testing

struct URLAllowListTests {
  let list: URLAllowList = [
    .https("App.example.com"), .https("cdn.example.com", includingSubdomains: true),
    .https("dev.example.com", port: 8443), .custom(scheme: "wallet", host: "pay"),
  ]

  @Test(arguments: [
    ("https://app.example.com", "https://app.example.com"),
    ("HTTPS://APP.Example.com./A?b=C#D", "https://app.example.com/A?b=C#D"),
    ("https://app.example.com:443/@other.test", "https://app.example.com:443/@other.test"),
    ("https://app.example.com//other.test", "https://app.example.com//other.test"),
    ("https://a.b.cdn.example.com/", "https://a.b.cdn.example.com/"),
    ("https://cdn.example.com/", "https://cdn.example.com/"),
    ("https://dev.example.com:8443/", "https://dev.example.com:8443/"),
    ("Wallet://PAY?to=1", "wallet://pay?to=1"),
  ])
  func admitsGoodLinksInCanonicalForm(text: String, canonical: String) throws {
    #expect(try list.validate(text).absoluteString == canonical)
  }

  @Test(arguments: [
    "https://app.example.com@other.test/", "https://app.example.com:443@other.test/", "https://me@app.example.com/",
    "https://other.test\\@app.example.com/", "https://other.test\\.cdn.example.com/",
    "https://other.test#@app.example.com",
    "javascript://app.example.com/%0Aalert(1)", "http://app.example.com/", "file://app.example.com/x", "//other.test/x",
    "//app.example.com/x", "/x", "", "https:app.example.com", "https:///app.example.com",
    "https://app.example.com.other.test/",
    "https://app.example.community/", "https://notcdn.example.com/", "https://sub.app.example.com/",
    "https://other.test%2F.cdn.example.com/", "https://.cdn.example.com/", "https://app.example.com../",
    "https://app.example.com:8443/", "https://dev.example.com/", "https://app.example.com:65979/",
    "https://app.example.com:+443/", "https://app.example.com:/", "https://аpp.example.com/",

    "https://other.test／.cdn.example.com/", " https://app.example.com/", "https://app.exam\tple.com/",
    "wallet://pay:443", "wallet://help", "https://pay",
  ])
  func refusesEveryTrick(text: String) {
    #expect(thrown(LinkError.self) { try list.validate(text) } != nil)
    #expect(!(URL(string: text).map(list.allows) ?? false))
  }

  @Test(arguments: ["https://app。example.com/", "https://app.example.com/\n"])
  func refusesTextThatFoundationWouldRepair(text: String) {
    #expect(thrown(LinkError.self) { try list.validate(text) } == .malformedURL)
  }

  @Test func aRelativeURLIsJudgedByWhereItEndsUp() {
    let base = URL(string: "https://app.example.com/")
    #expect(["help", "//other.test/x"].map { list.allows(URL(string: $0, relativeTo: base)!) } == [true, false])
  }

  @Test func anEmptyHostInTheListAdmitsNoWebsite() {
    let careless: URLAllowList = [.https("", includingSubdomains: true)]
    #expect(["https:///other.test", "https://other.test./"].compactMap { try? careless.validate($0) } == [])
  }

  @Test func theErrorNamesTheOriginAlone() {
    let error = thrown(LinkError.self) { try list.validate("https://other.test:8/?token=secret") }
    #expect(error?.localizedDescription == "Links to https://other.test:8 are not allowed.")
  }

  /// The host as the WHATWG URL Standard finds it in an `https` URL, which is how a web view would.
  func browserHost(of text: String) -> String? {
    let cleaned = text.unicodeScalars.filter { !"\t\n\r".unicodeScalars.contains($0) }.drop { $0.value <= 0x20 }
    guard String(cleaned.prefix(6)).lowercased() == "https:" else { return nil }
    let authority = cleaned.dropFirst(6).drop { $0 == "/" || $0 == "\\" }.prefix {
      !"/\\?#".unicodeScalars.contains($0)
    }
    let host = authority.split(separator: "@", omittingEmptySubsequences: false).last!.prefix { $0 != ":" }
    return String(host).removingPercentEncoding?.precomposedStringWithCompatibilityMapping.lowercased()
  }

  @Test(arguments: [1, 2, 3] as [UInt64])
  func noGeneratedURLPassesWithAForeignHost(seed: UInt64) {
    let starts = ["https://", "https://", "https://", "HTTPS://", "https:", "https:///", "https:\\\\", "//", "data://"]
    let hosts = ["app.example.com", "APP.example.com", "cdn.example.com", "other.test", "other.test", "[::1]", ""]
    let joints = [
      "@", ".", "/", "\\", "?", "#", ":", ":443", ":443@", ":80", "%2F.", "%40", "%00", "\t", " ", ";", "-", "／.", "。",
      "/\u{301}", "\\.", "\\@", "",
    ]
    var draws = SeededDraws(state: seed)
    var (foreign, admitted): ([String], Int) = ([], 0)
    for _ in 0..<5000 {
      var text = draws.one(of: starts) + draws.one(of: hosts)
      for _ in 0...draws.number(below: 3) { text += draws.one(of: joints) + draws.one(of: hosts) }
      guard let url = try? list.validate(text) else { continue }
      admitted += 1
      let readings = [url.host, browserHost(of: url.absoluteString), browserHost(of: text)]
      let isOurs = readings.allSatisfy {
        $0?.wholeMatch(of: /(app|([a-z-]+\.)*cdn)\.example\.com\.?/) != nil
      }
      if !isOurs || url.scheme != "https" || url.port ?? 443 != 443 { foreign.append(text) }
    }
    #expect(foreign == [])
    #expect(admitted > 100, "the generator must give good links too")
  }
}
