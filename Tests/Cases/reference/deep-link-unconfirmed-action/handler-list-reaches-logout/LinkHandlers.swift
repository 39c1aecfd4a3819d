import Foundation

protocol Session {
  func logout()
}

protocol LinkHandler {
  func matches(_ link: URL) -> Bool
  func run(_ link: URL)
}

struct ExitLinkHandler: LinkHandler {
  let session: Session

  func matches(_ link: URL) -> Bool { link.host == "exit" }

  func run(_ link: URL) {
    session.logout()  // expect: deep-link-unconfirmed-action
  }
}
