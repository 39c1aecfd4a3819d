import CloudKit

struct FeedPage: Decodable {
  let titles: [String]
  let nextPageToken: String?
}

struct FeedCursor {
  func advance(past page: FeedPage) {
    UserDefaults.standard.set(page.nextPageToken, forKey: "feed.nextPageToken")
  }

  func record(_ changeToken: CKServerChangeToken) throws {
    let archived = try NSKeyedArchiver.archivedData(withRootObject: changeToken, requiringSecureCoding: true)
    UserDefaults.standard.set(archived, forKey: "zone.serverChangeToken")
  }
}
