import Foundation

func sharesDocuments() -> Bool {
  Bundle.main.infoDictionary?["UIFileSharingEnabled"] as? Bool == true
}
