struct DraftName: RawRepresentable {
  let rawValue: String

  init?(rawValue: String) {
    guard rawValue.wholeMatch(of: #/[A-Za-z0-9_-]{1,40}/#) != nil else { return nil }
    self.rawValue = rawValue
  }
}
