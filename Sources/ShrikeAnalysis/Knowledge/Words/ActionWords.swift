/// Judges calls by what their names say that they do.
enum ActionWords {
  private static let alwaysSensitive: Set<String> = Set(
    words: "approve pay withdraw purchase buy logout signout"
  ).union(ambiguous)
  private static let ambiguous: Set<String> = Set(words: "transfer revoke unlink deactivate export share")
  private static let destroying: Set<String> = Set(words: "remove close cancel destroy wipe erase")
  private static let valuables: Set<String> = Set(
    words: "account user wallet profile subscription order card vault data")
  private static let scratch: Set<String> = Set(
    words: """
      cache cached temp temporary inbox observer pending old expired stale notification notifications cookie cookies
      migration directory file files row rows item items
      """)
  private static let stopping: Set<String> = Set(words: "disconnect disable stop")
  private static let protections: Set<String> = Set(words: "vpn firewall")
  private static let reversible: Set<String> = Set(
    words: "share export logout signout location preferences server endpoint backend")
  private static let changing: Set<String> = Set(words: "change update reset")
  private static let credentials: Set<String> = Set(words: "password passcode email pin credentials")
  private static let executing: Set<String> = Set(
    words: "send make submit confirm execute perform process complete authorize place accept grant do sign")
  private static let dealings: Set<String> = Set(
    words: "money payment funds transfer transaction order purchase location logout invitation invite access")
  private static let interface: Set<String> = Set(
    words: """
      screen view controller form sheet button page url link text title prompt dialog confirmation alert flow route
      tapped pressed menu destination viewmodel
      """)
  private static let requesting: Set<String> = Set(
    words: """
      create call send fire submit update post add follow subscribe join redeem invite rename upload apply accept enable
      disable toggle trigger execute run mark block
      """)
  private static let routine: Set<String> = Set(
    words: """
      auth oauth token login signin code verify verification analytics track tracking event log metrics telemetry report
      refresh sync fetch load get register attribution
      """)
  private static let presenting: Set<String> = Set(words: "present push show navigate display")
  private static let opening: Set<String> = presenting.union(["open", "load", "launch"])
  static let pages: Set<String> = Set(words: "web webview browser safari url")

  /// Whether a name stands for something that the user would want to be asked about. A bare verb says by its receiver
  /// what it is done to.
  static func isSensitive(_ name: String, on receiver: @autoclosure () -> String) -> Bool {
    let words: [String] = name.joiningPhrasalVerbs
    guard name.first?.isLowercase == true, let verb = words.first, !words.contains(where: interface.contains) else {
      return false
    }
    let rest: [String] =
      words.count > 1 || !["delete", "deactivate"].contains(verb) ? Array(words.dropFirst()) : receiver().words
    if verb == "deactivate", words.count == 1 { return rest.contains(where: valuables.contains) }
    if stopping.contains(verb), (words.count > 1 ? rest : receiver().words).contains(where: protections.contains) {
      return true
    }
    if verb == "transfer", rest.contains(where: ["info", "file", "message"].contains) { return false }
    if ["set", "change", "switch"].contains(verb), ["server", "endpoint", "backend"].contains(rest.last) {
      return true
    }
    if verb == "delete" { return !rest.contains(where: scratch.contains) || rest.contains("all") }
    if destroying.contains(verb) { return rest.last.map(valuables.contains) == true }
    return alwaysSensitive.contains(verb) || (changing.contains(verb) && rest.last.map(credentials.contains) == true)
      || (executing.contains(verb) && rest.contains(where: dealings.contains))
  }

  /// Whether a name stands for changing something, which matters if it turns out to send a request.
  static func mayChangeState(_ name: String) -> Bool {
    let words: [String] = name.words
    return words.prefix(2).contains(where: requesting.contains) && !words.contains(where: interface.contains)
  }

  /// Whether a name stands for signing in, analytics or loading: requests that a link is expected to cause.
  static func isRoutine(_ name: String) -> Bool {
    let words: [String] = name.joiningPhrasalVerbs
    return words.contains { routine.contains($0) && !($0 == "event" && ["create", "fire"].contains(words[0])) }
  }

  /// Whether a name stands for showing a screen.
  static func presents(_ name: String) -> Bool { name.words.first.map(presenting.contains) == true }

  /// Whether the words of a name say that it opens a web page.
  static func opensPage(_ words: [String]) -> Bool {
    words.count > 1 && opening.contains(words[0]) && words.contains(where: pages.contains)
  }

  /// Whether a name stands for taking something into the app.
  static func installs(_ name: String) -> Bool { ["install", "import"].contains(name.words.first) }

  /// Whether a sensitive action is one that cannot be taken back, which sharing or signing out can.
  static func isGrave(_ name: String) -> Bool {
    let words: [String] = name.joiningPhrasalVerbs
    return !words.contains(where: reversible.contains) && words.first.map(stopping.contains) != true
  }

  /// Whether a name's verb is one that focus, audio and views have too, and its object does not settle the matter.
  static func hasOtherMeanings(_ name: String) -> Bool {
    let words: [String] = name.joiningPhrasalVerbs
    return words.count > 1 && ambiguous.contains(words[0])
      && [valuables, dealings, credentials, reversible, TokenWords.nouns].allSatisfy {
        $0.isDisjoint(with: words.dropFirst())
      }
  }

  /// Whether a name tells code to do something, where a callback's would tell what has happened.
  static func isOrder(_ words: [String]) -> Bool {
    ["get", "fetch", "load", "call", "send", "post", "edit", "setup"].contains(words.first)
  }
}
