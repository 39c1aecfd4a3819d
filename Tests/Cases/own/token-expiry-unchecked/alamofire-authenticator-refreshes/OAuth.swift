import Alamofire
import Foundation

struct OAuthCredential: AuthenticationCredential {
  let accessToken: String
  let validUntil: Date
  var requiresRefresh: Bool { Date(timeIntervalSinceNow: 120) > validUntil }
}

final class OAuthAuthenticator: Authenticator {
  let renew: (@escaping (Result<OAuthCredential, Error>) -> Void) -> Void

  init(renew: @escaping (@escaping (Result<OAuthCredential, Error>) -> Void) -> Void) { self.renew = renew }

  func apply(_ credential: OAuthCredential, to request: inout URLRequest) {
    request.headers.add(.authorization(bearerToken: credential.accessToken))
  }

  func refresh(
    _ credential: OAuthCredential, for session: Session, completion: @escaping (Result<OAuthCredential, Error>) -> Void
  ) {
    renew(completion)
  }

  func didRequest(_ request: URLRequest, with response: HTTPURLResponse, failDueToAuthenticationError error: Error)
    -> Bool
  {
    response.statusCode == 401
  }

  func isRequest(_ request: URLRequest, authenticatedWith credential: OAuthCredential) -> Bool {
    request.headers["Authorization"] == HTTPHeader.authorization(bearerToken: credential.accessToken).value
  }
}
