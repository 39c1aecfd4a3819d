import Alamofire
import Foundation

struct OAuthCredential: AuthenticationCredential {
  let accessToken: String
  let expiration: Date

  var requiresRefresh: Bool { Date(timeIntervalSinceNow: 300) > expiration }
}

func session<A: Authenticator>(_ authenticator: A, _ credential: A.Credential) -> Session {
  let hook = AuthenticationInterceptor(authenticator: authenticator, credential: credential)
  return Session(interceptor: hook)
}

func apply(_ credential: OAuthCredential, to request: inout URLRequest) {
  request.headers.add(.authorization(bearerToken: credential.accessToken))
}
