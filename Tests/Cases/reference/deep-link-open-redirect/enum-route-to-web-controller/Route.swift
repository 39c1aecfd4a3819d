import Foundation

enum Route {
  case inbox
  case campaign(landing: URL)

  init?(link: URL) {
    let items = URLComponents(url: link, resolvingAgainstBaseURL: false)?.queryItems ?? []
    switch link.host {
    case "inbox":
      self = .inbox
    case "campaign":
      guard let raw = items.first(where: { $0.name == "landing" })?.value,
        let landing = URL(string: raw)
      else { return nil }
      self = .campaign(landing: landing)
    default:
      return nil
    }
  }
}
