import Foundation

enum Features {
  static var peerSharing: Bool { Bundle.main.object(forInfoDictionaryKey: "PeerFileSharingEnabled") as? Bool ?? false }
}
